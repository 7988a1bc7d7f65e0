word-none = brak
