//! The console on Windows. The release archive has this program twice: `wuzi.com`, which a
//! terminal prefers, and `wuzi.exe`, marked as having no console, for a double click.

use windows_sys::Win32::System::Console;

/// Lets the copy without a console print, when it is run from a terminal all the same.
pub fn attach_to_parent() {
    // SAFETY: the call takes no pointer, and fails harmlessly if there is a console or no parent.
    unsafe { Console::AttachConsole(Console::ATTACH_PARENT_PROCESS) };
}

/// Closes the console that a double click opens for the copy made by `cargo install`.
#[cfg(feature = "gui")]
pub fn close_if_own() {
    let mut processes = [0; 2];
    // SAFETY: the list has room for the two entries that the call is told of.
    if unsafe { Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1 {
        // SAFETY: no handle of the console is kept; the standard library asks anew for each write.
        unsafe { Console::FreeConsole() };
    }
}
