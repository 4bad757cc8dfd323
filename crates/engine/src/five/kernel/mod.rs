//! The loops that vector instructions speed up. Every version gives the same result.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod scalar;
#[cfg(target_feature = "simd128")]
mod simd128;

use super::cell::CellSet;

/// Proof that this machine can run one version of the loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kernel(Version);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Kernel {
    #[cfg_attr(target_feature = "simd128", allow(dead_code, reason = "only tests use it there"))]
    pub const SCALAR: Self = Self(Version::Scalar);

    /// A WebAssembly module cannot ask at run time: it is built with vectors or without.
    #[cfg(target_feature = "simd128")]
    pub fn detect() -> Self {
        Self(Version::Simd128)
    }

    #[cfg(not(target_feature = "simd128"))]
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self(Version::Avx2);
        }
        Self::SCALAR
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Version::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Version::Avx2 => "avx2",
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => "simd128",
        }
    }

    /// The cells whose byte has any bit of `mask`, given two rows to a block.
    #[inline]
    pub fn cells_with(self, blocks: &[[u8; 64]], mask: u8) -> CellSet {
        match self.0 {
            Version::Scalar => scalar::cells_with(blocks, mask),
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => simd128::cells_with(blocks, mask),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this version is made only by `detect`, which found AVX2.
            Version::Avx2 => unsafe { avx2::cells_with(blocks, mask) },
        }
    }

    /// The place of the largest of some distinct numbers.
    #[inline]
    pub fn largest(self, numbers: &[i32]) -> usize {
        match self.0 {
            Version::Scalar => scalar::largest(numbers),
            // The compiler vectorises the plain loop.
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => scalar::largest(numbers),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this version is made only by `detect`, which found AVX2.
            Version::Avx2 => unsafe { avx2::largest(numbers) },
        }
    }
}
