"""Sockets and mDNS."""
