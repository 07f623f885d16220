//! One HTML page that shows a function after every pass. It needs no other file and no network.

use serde_json::json;

use crate::Snapshot;

/// The page for the function `name`. `assembly` is its verbose assembly, and empty if it has none.
pub fn view_page(name: &str, snapshots: &[Snapshot], assembly: &str) -> String {
    let passes: Vec<_> = snapshots
        .iter()
        .map(|each| json!({ "name": each.pass, "lines": each.lines, "blocks": each.blocks }))
        .collect();
    // With no `<` in it, nothing in the user's names can end the script.
    let data =
        json!({ "name": name, "passes": passes, "assembly": assembly }).to_string().replace('<', "\\u003c");
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>tilec</title>\n<style>\n{}</style>\n\
         <body>\n<script>\nconst view = {data};\n{}</script>\n",
        include_str!("page.css"),
        include_str!("page.js"),
    )
}
