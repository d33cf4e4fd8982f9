"""Where decks come from on the user's own computer: files, the Master Vault and the collection."""
