"""The web app: pages over `app/`, for one user on their own machine."""
