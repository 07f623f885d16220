//! Block layout, instruction scheduling and the DFA packetizer.
