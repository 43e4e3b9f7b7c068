//! Standing orders, and rounds given in advance.
