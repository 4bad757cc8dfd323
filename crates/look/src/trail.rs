//! The path that winds through a chapter's lessons. A place is a share of the width, and a row.

const STOPS_IN_A_ROW: usize = 3;
/// In pixels: between two rows, and across a stop.
pub const ROW_HEIGHT: f32 = 124.0;
pub const STOP_SIDE: f32 = 52.0;

pub fn rows(stops: usize) -> usize {
    stops.div_ceil(STOPS_IN_A_ROW)
}

/// Every other row runs backwards.
pub fn stop(index: usize) -> [f32; 2] {
    let (row, along) = (index / STOPS_IN_A_ROW, index % STOPS_IN_A_ROW);
    let share = (along as f32 + 0.5) / STOPS_IN_A_ROW as f32;
    [if row % 2 == 0 { share } else { 1.0 - share }, row as f32]
}

/// It swings wide at a turn, to pass the words beneath the stop.
pub fn path(stops: usize) -> Vec<[f32; 2]> {
    let mut path = Vec::new();
    for index in 0..stops {
        let [across, row] = stop(index);
        if index > 0 && index % STOPS_IN_A_ROW == 0 {
            let swing = if across > 0.5 { 0.18 } else { -0.18 };
            path.extend((1..12).map(|step| {
                let (sin, cos) = (step as f32 * std::f32::consts::PI / 12.0).sin_cos();
                [across + swing * sin, row - 0.5 - 0.5 * cos]
            }));
        }
        path.push([across, row]);
    }
    path
}
