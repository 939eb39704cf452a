"""What runs inside the application's interpreter: Python 3.9 or later, standard library only.

It is loaded by path under another name, so its modules import each other relatively.
"""
