"""What only the FreeCell widgets work out. The rules of a move stay in the package."""
