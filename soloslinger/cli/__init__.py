"""The command line: commands, the runner behind them, and the terminal."""
