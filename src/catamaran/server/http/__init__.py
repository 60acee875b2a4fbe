"""What a request passes through: the guard, the routes, and the shapes of their JSON."""
