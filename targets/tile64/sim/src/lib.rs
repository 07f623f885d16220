//! A cycle-counting simulator of one TILE64 tile.
