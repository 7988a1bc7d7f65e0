"""Words to moves, headers and boards, and back."""
