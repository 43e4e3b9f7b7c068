//! The U-boat war, and all that comes and goes by the cycle record tracks (22, 23, U1, U2, W1, E1).
