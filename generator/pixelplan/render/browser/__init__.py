"""Makes the code that clients paste into their sites."""
