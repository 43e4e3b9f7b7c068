//! Political points, and each nation's entry into the war and exit from it (36, 41 to 43, 47, 48).
