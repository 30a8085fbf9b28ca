"""What any story remembers: its cast, threads, clocks and chapters."""
