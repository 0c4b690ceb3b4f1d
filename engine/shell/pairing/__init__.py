"""How two cards work together: each is put through its paces with and without the other."""
