"""What a party and a class share: the handshake, membership, tables and rounds."""
