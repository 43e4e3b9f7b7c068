//! The rules and data of Advanced Third Reich. Internal to Hexfront: nothing here is a stable interface.
