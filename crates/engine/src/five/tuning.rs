//! The search's constants, with the tables and with the network. Depths are in sixteenths of a ply, margins in estimate units.

#![allow(missing_docs, reason = "public only to the trainer")]

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = [$tables:expr, $network:expr],)*) => {
        #[derive(Clone, Debug)]
        pub struct Tuning {
            $($(#[$doc])* pub(crate) $name: i32,)*
        }

        impl Tuning {
            pub const FOR_TABLES: Self = Self { $($name: $tables,)* };
            pub const FOR_NETWORK: Self = Self { $($name: $network,)* };
        }

        #[cfg(feature = "training")]
        impl Tuning {
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

tuning! {
    /// How far above beta, for each ply left, an estimate ends the search.
    futility_margin = [70, 70],
    /// How far below alpha, for each ply left, an estimate leaves only fours to try.
    razor_margin = [110, 110],
    razor_base = [60, 60],
    /// Quiet moves tried with no depth left, and more for each ply.
    move_count_base = [3, 3],
    move_count_slope = [24, 24],
    /// The policy gap to the best move beyond which a move is skipped, and more for each ply.
    policy_prune_base = [150, 150],
    policy_prune_slope = [40, 40],
    /// The same at the root.
    root_prune_base = [100_000, 200],
    root_prune_slope = [0, 30],
    /// Reduction by the logarithms of depth and rank.
    late_reduction = [8, 8],
    /// Reduction for each unit of log-odds behind the best move.
    policy_reduction = [10, 10],
    /// More reduction where a cut-off is expected, and less on the principal variation.
    cut_reduction = [16, 16],
    pv_reduction = [12, 12],
    /// Reduction of a four that leads nowhere, played against an open three.
    delay_reduction = [32, 32],
    /// What the forced reply to a four costs.
    block_cost = [0, 0],
    /// What the answer to an open three costs.
    defence_cost = [12, 12],
    /// Reduction of a position that the hash table does not know.
    unknown_reduction = [12, 12],
    /// The least depth at which the only good move is looked for, and its extension.
    singular_depth = [96, 96],
    singular_margin = [8, 8],
    singular_extension = [16, 16],
    /// The least depth at which passing is tried.
    null_depth = [64, 64],
    /// The most fours in a row at a leaf.
    leaf_fours = [12, 12],
    /// The weight of earlier cut-offs in move order.
    history_weight = [16, 16],
}
