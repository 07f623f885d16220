//! One HTML page that shows a function after every pass. It needs no other file and no network.

mod inputs;

use serde_json::json;

use self::inputs::Listing;
use crate::{Places, Snapshot};

/// The page for the function `name`. `assembly` is its verbose assembly, and empty if it has none.
///
/// An instruction is followed from column to column by the line of the input that it came from.
pub fn view_page(name: &str, snapshots: &[Snapshot], assembly: &str, places: &Places<'_>) -> String {
    let listing = Listing::new(places.input, snapshots.first().map_or(0, |first| first.start));
    let line = |origin: &Option<u32>| origin.map(|offset| listing.line_of(offset));
    let pass = |each: &Snapshot| {
        let origins: Vec<_> = each.origins.iter().map(line).collect();
        let events: Vec<_> = each.events.iter().map(|(message, origin)| (message, line(origin))).collect();
        json!({ "name": each.pass, "lines": each.lines, "origins": origins, "events": events, "blocks": each.blocks })
    };
    let passes: Vec<_> = snapshots.iter().map(pass).collect();
    let (input, source) = (listing.lines(), listing.source_lines(places));
    let data =
        json!({ "name": name, "source": source, "input": input, "passes": passes, "assembly": assembly });
    // With no `<` in it, nothing in the user's names can end the script.
    let data = data.to_string().replace('<', "\\u003c");
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>tilec</title>\n<style>\n{}</style>\n\
         <body>\n<script>\nconst view = {data};\n{}</script>\n",
        include_str!("page.css"),
        include_str!("page.js"),
    )
}
