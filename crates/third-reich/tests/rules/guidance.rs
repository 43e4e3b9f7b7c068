//! Help, reasons and warnings.
