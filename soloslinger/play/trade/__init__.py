"""Goods changing hands: finds, bargains, the pack, shops and jobs."""
