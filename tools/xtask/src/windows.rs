//! What a program for Windows needs before it is released.

use anyhow::{Context, Result, ensure};

/// The same Windows program, marked so that a double click opens no console.
pub fn without_console(program: &[u8]) -> Result<Vec<u8>> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM_IN_HEADER: usize = 0x5c;
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    let pointer = program
        .get(HEADER_POINTER..)
        .and_then(|rest| rest.first_chunk())
        .context("too short a program")?;
    let header = u32::from_le_bytes(*pointer) as usize;
    let subsystem = header + SUBSYSTEM_IN_HEADER;
    ensure!(
        program.get(subsystem) == Some(&CONSOLE) && program[header..].starts_with(b"PE\0\0"),
        "not a Windows console program"
    );
    let mut windowed = program.to_vec();
    windowed[subsystem] = WINDOWED;
    Ok(windowed)
}

/// A program names the libraries that it imports.
pub fn needs_runtime(program: &[u8]) -> bool {
    const RUNTIME: &[u8] = b"vcruntime140.dll";
    program.windows(RUNTIME.len()).any(|name| name.eq_ignore_ascii_case(RUNTIME))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_subsystem_of_a_console_program_is_changed() {
        let mut program = vec![0; 0x200];
        program[0x3c] = 0x80;
        program[0x80..0x84].copy_from_slice(b"PE\0\0");
        // After the signature, the 20-byte file header, and 68 bytes of the optional header.
        let subsystem = 0x80 + 4 + 20 + 68;
        program[subsystem] = 3;
        let windowed = without_console(&program).unwrap();
        program[subsystem] = 2;
        assert_eq!(windowed, program);
        assert!(without_console(&windowed).is_err() && without_console(b"\x7fELF").is_err());
    }

    #[test]
    fn an_import_of_the_runtime_is_noticed() {
        assert!(needs_runtime(b"KERNEL32.dll\0VCRUNTIME140.dll\0"));
        assert!(!needs_runtime(b"KERNEL32.dll\0"));
    }
}
