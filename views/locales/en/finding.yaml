tooLong: A search may have at most {{most}} characters.
