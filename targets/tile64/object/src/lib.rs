//! An assembler, ELF writer and static linker for TILE64.
