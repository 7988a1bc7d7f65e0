word-none = keine
