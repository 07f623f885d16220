//! The TableGen description of the TILE64 and TILEPro instruction sets.
