"""Small widgets that many screens use. All of them show text as typed, never as markup."""
