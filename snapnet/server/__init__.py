"""What a party and a class share: the handshake, membership, and a table's run of games."""
