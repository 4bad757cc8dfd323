//! The loops that vector instructions speed up. Every version gives the same result.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod scalar;
#[cfg(target_feature = "simd128")]
mod simd128;

use self::lanes::Task;
use super::cell::CellSet;

/// Proof that this machine can run one version of the loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kernel(Version);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

impl Kernel {
    pub const SCALAR: Self = Self(Version::Scalar);

    /// The fastest first. Only x86 has to ask: every 64-bit Arm has NEON, and a WebAssembly module is
    /// built with vectors or without.
    pub fn available() -> impl Iterator<Item = Self> {
        let versions = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx2") && avx512::is_available()).then_some(Version::Avx512),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Version::Avx2),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Version::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Version::Simd128),
            Some(Version::Scalar),
        ];
        versions.into_iter().flatten().map(Self)
    }

    pub fn detect() -> Self {
        Self::available().next().unwrap_or(Self::SCALAR)
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Version::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            Version::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Version::Avx512 => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Version::Neon => "neon",
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => "simd128",
        }
    }

    #[inline]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            Version::Scalar => task.run(scalar::Scalar),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this version is made only by `available`, which found AVX2.
            Version::Avx2 => unsafe { avx2::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this version is made only by `available`, which found all that it uses.
            Version::Avx512 => unsafe { avx512::run(task) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Version::Neon => task.run(neon::Neon),
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => task.run(simd128::Simd128::default()),
        }
    }

    /// The cells whose byte has any bit of `mask`, given two rows to a block.
    #[inline]
    pub fn cells_with(self, blocks: &[[u8; 64]], mask: u8) -> CellSet {
        match self.0 {
            #[cfg(target_feature = "simd128")]
            Version::Simd128 => simd128::cells_with(blocks, mask),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: these versions are made only by `available`, which found AVX2.
            Version::Avx2 | Version::Avx512 => unsafe { avx2::cells_with(blocks, mask) },
            _ => scalar::cells_with(blocks, mask),
        }
    }

    /// The place of the largest of some distinct numbers.
    #[inline]
    pub fn largest(self, numbers: &[i32]) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: these versions are made only by `available`, which found AVX2.
            Version::Avx2 | Version::Avx512 => unsafe { avx2::largest(numbers) },
            // The compiler vectorises the plain loop.
            _ => scalar::largest(numbers),
        }
    }
}
