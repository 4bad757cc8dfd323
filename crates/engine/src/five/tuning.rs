//! The search's constants, with the tables and with the network. Depths are in sixteenths of a ply,
//! margins in estimate units. Zero switches a refinement off.

#![allow(missing_docs, reason = "public only to the trainer")]

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = [$tables:expr, $network:expr] by $step:expr,)*) => {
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
            /// Each constant's name, its value, and a change that is worth a few Elo.
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

impl Tuning {
    /// For a level that judges by the network. Its rating must not move when the full search is tuned.
    pub(crate) const FOR_LEVEL: Self =
        Self { root_prune_base: 200, root_prune_slope: 30, ..Self::FOR_TABLES };
}

tuning! {
    /// How far above beta an estimate ends the search: at least, for each ply left, and more against
    /// an open three.
    futility_base = [35, 14] by 25,
    futility_margin = [70, 64] by 18,
    futility_defending = [70, 61] by 50,
    /// How far below alpha, for each ply left, an estimate leaves only fours to try.
    razor_margin = [110, 123] by 35,
    razor_base = [60, 45] by 50,
    /// Quiet moves tried with no depth left, and more for each ply.
    move_count_base = [3, 2] by 1,
    move_count_slope = [24, 27] by 8,
    /// The policy gap to the best move beyond which a move is skipped, and more for each ply.
    policy_prune_base = [150, 127] by 40,
    policy_prune_slope = [40, 26] by 14,
    /// More on the principal variation, and the further the moves so far fall below the estimate.
    policy_prune_principal = [0, 96] by 40,
    policy_prune_doubt = [0, 54] by 30,
    /// The same at the root.
    root_prune_base = [100_000, 225] by 60,
    root_prune_slope = [0, 33] by 12,
    /// Reduction by the logarithms of depth and rank.
    late_reduction = [8, 7] by 3,
    /// Reduction for each unit of log-odds behind the best move.
    policy_reduction = [10, 11] by 3,
    /// More reduction where a cut-off is expected, and less on the principal variation.
    cut_reduction = [16, 17] by 8,
    pv_reduction = [12, 15] by 8,
    /// More where the estimate has fallen since the mover's last turn.
    falling_reduction = [0, 8] by 6,
    /// More for each unit of log-odds that the estimate lies below alpha.
    behind_reduction = [0, 2] by 6,
    /// Reduction of a four that leads nowhere, played against an open three.
    delay_reduction = [32, 15] by 16,
    /// What it costs to make a four and to block it, to make an open three and to answer it.
    four_cost = [16, 13] by 5,
    block_cost = [0, 0] by 0,
    three_cost = [16, 14] by 4,
    defence_cost = [12, 8] by 4,
    /// Reduction of a position that the hash table does not know.
    unknown_reduction = [12, 7] by 8,
    /// The least depth at which the only good move is looked for, and its extension.
    singular_depth = [96, 116] by 24,
    singular_margin = [8, 13] by 4,
    singular_extension = [16, 10] by 7,
    /// Reduction of a move that refutes, if it is not the only good one.
    rival_reduction = [0, 12] by 10,
    /// The least depth at which passing is tried, and its reduction besides a third of the depth.
    null_depth = [64, 67] by 24,
    null_reduction = [48, 60] by 16,
    /// How far above beta a shallower search must come out to stand for the full one, and how much shallower it is.
    trial_margin = [0, 238] by 70,
    trial_reduction = [0, 62] by 16,
    /// The same below alpha.
    low_trial_margin = [0, 288] by 120,
    /// The share, in 16ths, of its lead over beta that an estimate or a shallow search gives up.
    modesty = [0, 2] by 4,
    /// Whether a leaf takes a deeper search's value.
    leaf_recall = [0, 1] by 0,
    /// Half the first window around the last depth's value.
    aspiration = [30, 57] by 25,
    /// The least depth at which threads keep off each other's moves.
    sharing_depth = [32, 16] by 0,
    /// The most fours in a row at a leaf.
    leaf_fours = [12, 12] by 0,
    /// How far above beta the tables must put a leaf for the network not to be asked.
    lazy_margin = [0, 494] by 150,
    /// The weight in move order of earlier cut-offs, and of the last cut-off after the same move.
    history_weight = [16, 20] by 10,
    reply_weight = [0, 44] by 30,
    /// The share, in 64ths, of its earlier errors after the same moves that an estimate is rid of.
    correction_weight = [0, 38] by 14,
}
