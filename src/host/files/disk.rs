//! What the file system is asked for, where systems differ: locks, syncs and private folders.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Opens a file for this process alone to write, or fails with [`ErrorKind::WouldBlock`]. The system frees the lock
/// when the process ends, however it ends.
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    #[cfg(windows)]
    {
        // Locks on Windows would shut out readers too, so deny other writers instead.
        use std::os::windows::fs::OpenOptionsExt;
        const SHARE_READ_AND_DELETE: u32 = 0x1 | 0x4;
        const SHARING_VIOLATION: i32 = 32;
        let opened = options.read(true).write(true).share_mode(SHARE_READ_AND_DELETE).open(path);
        opened.map_err(|error| match error.raw_os_error() {
            Some(SHARING_VIOLATION) => TryLockError::WouldBlock.into(),
            _ => error,
        })
    }
    #[cfg(not(windows))]
    {
        let file = options.read(true).write(true).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // A file system without locks can still keep a game.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

pub fn is_locked(path: &Path) -> bool {
    path.is_file()
        && open_locked(path, &mut OpenOptions::new()).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// Creates and locks a file that must not exist yet, with any folders that it needs.
pub fn create_locked(path: &Path) -> io::Result<File> {
    create_folder(folder_of(path))?;
    let file = open_locked(path, OpenOptions::new().create_new(true))?;
    sync_name(path);
    Ok(file)
}

/// New folders are for this user alone, because the name of a room's file lets anyone who knows it watch.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    // What "exists already" here is a file in the folder's place.
    builder.recursive(true).create(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    missing.into_iter().for_each(sync_name);
    Ok(())
}

/// Keeps a new name through a power cut, by syncing its folder. Not every system allows it.
pub fn sync_name(path: &Path) {
    _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether what was written will outlast a power cut. False where the file system cannot promise that.
pub fn sync(file: &File) -> io::Result<bool> {
    match file.sync_data() {
        Ok(()) => Ok(true),
        Err(error) if is_unsupported(&error) => {
            // On a Mac the call above is F_FULLFSYNC. A share that refuses it may still take the weaker fsync.
            #[cfg(unix)]
            match rustix::fs::fsync(file).map_err(io::Error::from) {
                Err(error) if !is_unsupported(&error) => return Err(error),
                _ => {}
            }
            Ok(false)
        }
        Err(error) => Err(error),
    }
}

/// `ErrorKind::Unsupported` alone would miss a Mac's ENOTSUP, which is not its EOPNOTSUPP.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|code| code.raw_os_error());
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn what_cannot_be_synced_is_no_failure_but_a_failing_disk_is() {
        // Only Linux refuses a pipe in the way that a file system without syncs does.
        if cfg!(target_os = "linux") {
            let (_reader, pipe) = io::pipe().unwrap();
            assert!(!sync(&std::os::fd::OwnedFd::from(pipe).into()).unwrap());
        }
        assert!(sync(&tempfile::tempfile().unwrap()).unwrap());
        let errors = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::IO, Errno::NOSPC];
        assert_eq!(errors.map(|code| is_unsupported(&code.into())), [true, true, true, false, false]);
    }
}
