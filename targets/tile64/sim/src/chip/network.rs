//! The user dynamic network, word by word and cycle by cycle.
//!
//! Each switch has five small input queues. A header claims an output, first along the row and then along
//! the column, and keeps it until the packet's last word has passed. So packets never interleave, and a full
//! queue holds up everything behind it. Only switches that hold words are looked at.

use std::collections::VecDeque;

use super::mesh::{self, WIDTH};
use crate::options::TILES;

const INPUT_WORDS: usize = 3;
/// What the queues of a tile hold together.
const QUEUE_WORDS: usize = 118;
/// The queue for the tags that match none of the first four.
pub(crate) const CATCH_ALL: usize = 4;

// A word that leaves a switch by one of these enters the next switch by the input of the same name.
const EASTWARD: usize = 0;
const WESTWARD: usize = 1;
const SOUTHWARD: usize = 2;
const NORTHWARD: usize = 3;
const OWN_TILE: usize = 4;
const PORTS: usize = 5;

const X_SHIFT: u32 = 18;
const Y_SHIFT: u32 = 7;

const DEMUX_COUNT_0: u16 = 0x0c06;
const DEMUX_COUNT_3: u16 = 0x0c09;
const TAG_0: u16 = 0x0c15;
const TAG_3: u16 = 0x0c18;
const TAG_VALID: u16 = 0x0c19;
const TILE_COORD: u16 = 0x0c1a;
/// Reading this one takes a word from the catch-all queue.
pub(crate) const CATCH_ALL_DATA: u16 = 0x0d00;
const CATCH_ALL_REMAINING: u16 = 0x0d01;
const CATCH_ALL_TAG: u16 = 0x0d02;
const DATA_AVAILABLE: u16 = 0x0d03;

/// How many words follow a header.
fn length_of(header: u32) -> u32 {
    (header.wrapping_sub(1) & 0x7f) + 1
}

/// The tile that a header names, if there is one.
fn destination_of(header: u32) -> Option<usize> {
    let (x, y) = ((header >> X_SHIFT) as usize, (header >> Y_SHIFT & 0x7ff) as usize);
    (x < WIDTH && y < TILES / WIDTH).then_some(y * WIDTH + x)
}

#[derive(Clone, Copy)]
struct Word {
    value: u32,
    /// The first cycle in which it can move on.
    ready: u64,
}

#[derive(Default)]
struct Input {
    words: VecDeque<Word>,
    /// The output of the packet that is passing, and how many of its words are still to come.
    route: Option<(usize, u32)>,
}

#[derive(Default)]
struct Switch {
    inputs: [Input; PORTS],
    /// The outputs that a packet has claimed, as a mask.
    claimed: u8,
}

#[derive(Clone, Copy)]
struct Received {
    value: u32,
    tag: u32,
    /// The words of its packet from this one on.
    remaining: u32,
}

/// A tile's end of the network.
struct Port {
    queues: [VecDeque<Received>; CATCH_ALL + 1],
    tags: [u32; CATCH_ALL],
    valid_tags: u32,
    /// The tag of the packet that is arriving, once that is known.
    arriving: Option<u32>,
    /// How many words the packet that is being sent still lacks.
    unsent: u32,
}

impl Default for Port {
    /// As Linux sets it up.
    fn default() -> Self {
        Self { queues: Default::default(), tags: [1, 2, 4, 8], valid_tags: 0xf, arriving: None, unsent: 0 }
    }
}

impl Port {
    /// Takes a word that is no header, unless the queues are full.
    fn accept(&mut self, value: u32, remaining: u32) -> bool {
        if let Some(tag) = self.arriving {
            if self.queues.iter().map(VecDeque::len).sum::<usize>() == QUEUE_WORDS {
                return false;
            }
            let queue =
                (0..CATCH_ALL).find(|&queue| self.tags[queue] == tag && self.valid_tags >> queue & 1 != 0);
            self.queues[queue.unwrap_or(CATCH_ALL)].push_back(Received { value, tag, remaining });
        }
        self.arriving = self.arriving.or(Some(value)).filter(|_| remaining > 1);
        true
    }
}

/// The words that a tile and its switch have handled.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traffic {
    pub sent: u64,
    pub received: u64,
    /// By the way that they left the switch: east, west, south, north, and to its own tile.
    pub forwarded: [u64; PORTS],
}

pub(crate) struct Network {
    switches: Vec<Switch>,
    ports: Vec<Port>,
    /// The switches that hold words.
    busy: u64,
    /// The next cycle in which a word might move, or `u64::MAX`.
    pub next_step: u64,
    pub traffic: Vec<Traffic>,
}

impl Network {
    pub fn new(tiles: usize) -> Self {
        Self {
            switches: std::iter::repeat_with(Switch::default).take(tiles).collect(),
            ports: std::iter::repeat_with(Port::default).take(tiles).collect(),
            busy: 0,
            next_step: u64::MAX,
            traffic: vec![Traffic::default(); tiles],
        }
    }

    /// Throws away what the last users of a rectangle left in it.
    pub fn reset(&mut self, rectangle: u64) {
        for tile in mesh::members(rectangle) {
            (self.switches[tile], self.ports[tile]) = Default::default();
        }
    }

    pub fn can_send(&self, tile: usize) -> bool {
        self.switches[tile].inputs[OWN_TILE].words.len() < INPUT_WORDS
    }

    /// Sends a word in cycle `now`, unless it is a header for a tile outside `rectangle`.
    pub fn send(&mut self, tile: usize, value: u32, rectangle: u64, now: u64) -> bool {
        let unsent = &mut self.ports[tile].unsent;
        if *unsent == 0 && destination_of(value).is_none_or(|destination| rectangle >> destination & 1 == 0) {
            return false;
        }
        *unsent = unsent.checked_sub(1).unwrap_or_else(|| length_of(value));
        self.switches[tile].inputs[OWN_TILE].words.push_back(Word { value, ready: now + 1 });
        self.traffic[tile].sent += 1;
        self.busy |= 1 << tile;
        self.next_step = self.next_step.min(now + 1);
        true
    }

    pub fn peek(&self, tile: usize, queue: usize) -> Option<u32> {
        self.ports[tile].queues[queue].front().map(|word| word.value)
    }

    pub fn pop(&mut self, tile: usize, queue: usize, now: u64) {
        self.ports[tile].queues[queue].pop_front();
        self.traffic[tile].received += 1;
        if self.busy != 0 {
            self.next_step = self.next_step.min(now + 1);
        }
    }

    /// The value of a special register, if the network has it.
    pub fn special(&self, tile: usize, number: u16) -> Option<u32> {
        let port = &self.ports[tile];
        let unmatched = port.queues[CATCH_ALL].front();
        let (x, y) = mesh::coordinates(tile);
        Some(match number {
            DEMUX_COUNT_0..=DEMUX_COUNT_3 => port.queues[usize::from(number - DEMUX_COUNT_0)].len() as u32,
            TAG_0..=TAG_3 => port.tags[usize::from(number - TAG_0)],
            TAG_VALID => port.valid_tags,
            TILE_COORD => (x as u32) << X_SHIFT | (y as u32) << Y_SHIFT,
            CATCH_ALL_DATA => unmatched.map_or(0, |word| word.value),
            CATCH_ALL_REMAINING => unmatched.map_or(0, |word| word.remaining),
            CATCH_ALL_TAG => unmatched.map_or(0, |word| word.tag),
            DATA_AVAILABLE => {
                port.queues.iter().rev().fold(0, |mask, queue| mask << 1 | u32::from(!queue.is_empty()))
            }
            _ => return None,
        })
    }

    /// A special register that a program may write.
    pub fn special_mut(&mut self, tile: usize, number: u16) -> Option<&mut u32> {
        let port = &mut self.ports[tile];
        match number {
            TAG_0..=TAG_3 => Some(&mut port.tags[usize::from(number - TAG_0)]),
            TAG_VALID => Some(&mut port.valid_tags),
            _ => None,
        }
    }

    /// Moves every word that can move in cycle `next_step`. Returns the tiles that got data or room.
    pub fn step(&mut self) -> u64 {
        let now = std::mem::replace(&mut self.next_step, u64::MAX);
        let mut served = 0;
        for tile in mesh::members(self.busy) {
            // An output that one packet frees in this cycle has had its word.
            let mut taken = self.switches[tile].claimed;
            for input in (0..PORTS).map(|turn| (turn + now as usize) % PORTS) {
                if let Some(output) = self.forward(tile, input, &mut taken, now) {
                    self.traffic[tile].forwarded[output] += 1;
                    self.next_step = now + 1;
                    served |= u64::from(input == OWN_TILE || output == OWN_TILE) << tile;
                }
            }
            if self.switches[tile].inputs.iter().all(|input| input.words.is_empty()) {
                self.busy &= !(1 << tile);
            }
        }
        served
    }

    /// Moves the first word of an input if it can, and returns the output that it took.
    fn forward(&mut self, tile: usize, input: usize, taken: &mut u8, now: u64) -> Option<usize> {
        let Input { words, route } = &self.switches[tile].inputs[input];
        let (word, route) = (*words.front()?, *route);
        let output = route.map_or_else(|| direction(tile, word.value), |(output, _)| output);
        let turns = input <= WESTWARD && matches!(output, SOUTHWARD | NORTHWARD);
        if word.ready + u64::from(turns) > now {
            self.next_step = now + 1;
            return None;
        }
        if route.is_none() && *taken >> output & 1 != 0 {
            return None;
        }
        if output != OWN_TILE {
            let next = tile.wrapping_add_signed([1, -1, WIDTH as isize, -(WIDTH as isize)][output]);
            let words = &mut self.switches[next].inputs[output].words;
            if words.len() == INPUT_WORDS {
                return None;
            }
            words.push_back(Word { ready: now + 1, ..word });
            self.busy |= 1 << next;
        } else if route.is_some_and(|(_, remaining)| !self.ports[tile].accept(word.value, remaining)) {
            return None;
        }
        let remaining = route.map_or(length_of(word.value), |(_, remaining)| remaining - 1);
        let switch = &mut self.switches[tile];
        switch.inputs[input].words.pop_front();
        switch.inputs[input].route = (remaining > 0).then_some((output, remaining));
        switch.claimed = switch.claimed & !(1 << output) | u8::from(remaining > 0) << output;
        *taken |= 1 << output;
        Some(output)
    }
}

fn direction(tile: usize, header: u32) -> usize {
    let destination = destination_of(header).expect("the sender's header was checked");
    let ((x, y), (to_x, to_y)) = (mesh::coordinates(tile), mesh::coordinates(destination));
    let ways = [(to_x > x, EASTWARD), (to_x < x, WESTWARD), (to_y > y, SOUTHWARD), (to_y < y, NORTHWARD)];
    ways.into_iter().find(|(leads_there, _)| *leads_there).map_or(OWN_TILE, |(_, way)| way)
}
