"""The web server: tables, live updates, bots and storage. Its public face is docs/http.md."""
