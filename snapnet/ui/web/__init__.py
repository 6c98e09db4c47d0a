"""What a browser draws, described as JSON, so that the page needs no rule and no sentence."""
