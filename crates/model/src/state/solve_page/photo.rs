//! Reading a board from a photo, and again as its corners or size are corrected.

use super::{FollowAction, SolveAction, SolvePage, Stage};
use crate::{
    message,
    picture::{Image, PictureError},
    platform::{File, Platform},
    solver::Question,
    state::{Context, gallery, notices::Topic},
    tasks::toy_photo::{self, ToyPhoto},
    toy::{Corners, Faces, Reading, ScanFailure, ScanRequest},
};
use rearrange::{Board, Size};

/// The photos at hand, and the work on them.
#[derive(Default)]
pub struct Photos {
    /// Every photo since the page loaded, so that Undo can show any.
    opened: Vec<ToyPhoto>,
    /// A stored photo that could not be found.
    lost: Option<u64>,
    incoming: Option<File>,
    /// What the player has said about the photo in hand.
    told: ScanRequest,
    /// The photo that is being read.
    reading: Option<u64>,
    /// The last upright picture that was made of a board.
    tiles: Option<(Cut, Option<Image>)>,
}

/// A photo's id, and the corners and the size of a board in it.
type Cut = (u64, Corners, Size);

/// A photo, and the grid to draw over it.
#[derive(Clone, PartialEq)]
pub struct Framing {
    pub image: Image,
    /// There are none until a board is found or a corner is placed.
    pub corners: Option<Corners>,
    pub size: Size,
}

/// What can happen to the photo.
pub enum PhotoAction {
    /// A new file's name, and its photo.
    Opened(String, Result<ToyPhoto, PictureError>),
    /// The stored photo with an id, unless it is gone.
    Loaded(u64, Option<ToyPhoto>),
    Read(Result<Reading, ScanFailure>),
    Straightened(Cut, Option<Image>),
    /// The corners are being dragged.
    MoveCorners(Corners),
    /// A corner was let go.
    DropCorner,
    /// Reads the board between some corners.
    ReadWithin(Corners),
    SetFaces(Faces),
}

/// The work that the solver's page waits for.
#[derive(Clone, PartialEq)]
pub enum SolveJob {
    OpenFile(File),
    LoadPhoto(u64),
    Scan(ToyPhoto, ScanRequest),
    Straighten(ToyPhoto, Cut),
    Solve(Question),
}

impl SolvePage {
    /// Takes news of the photo, or a correction.
    pub(super) fn update_photo(
        &mut self,
        action: PhotoAction,
        cx: &mut Context,
    ) {
        match action {
            PhotoAction::Opened(_, Ok(photo)) => {
                self.photos.drop_unfinished();
                self.photos.reading = Some(photo.id);
                self.photos.opened.push(photo);
            }
            PhotoAction::Opened(name, Err(error)) => {
                self.photos.incoming = None;
                cx.refuse(gallery::explain(name, error));
            }
            PhotoAction::Loaded(id, None) => self.photos.lost = Some(id),
            PhotoAction::Loaded(_, Some(photo)) => {
                self.photos.opened.push(photo)
            }
            PhotoAction::Read(reading) => self.take_reading(reading, cx),
            PhotoAction::Straightened(cut, image) => {
                self.photos.tiles = Some((cut, image))
            }
            PhotoAction::MoveCorners(corners) => {
                cx.notices.withdraw(Topic::Board);
                (self.photos.told.corners, self.photos.reading) =
                    (Some(corners), None);
            }
            PhotoAction::DropCorner => self.read_again(),
            PhotoAction::ReadWithin(corners) => {
                cx.notices.withdraw(Topic::Board);
                (self.photos.told.corners, self.photos.reading) =
                    (Some(corners), self.photo_id());
            }
            PhotoAction::SetFaces(faces) => {
                self.photos.told.kind = Some(faces);
                self.read_again();
            }
        }
    }

    /// Starts to read a picture or a board file, and leaves any steps for now.
    pub(super) fn take_file(&mut self, file: File) {
        self.leave_steps();
        self.photos.incoming = Some(file);
    }

    /// Reads the photo in hand again, as a board of some size.
    pub(super) fn read_at_size(&mut self, size: Size) {
        (self.photos.told.rows, self.photos.told.columns) =
            (Some(size.rows), Some(size.columns));
        self.read_again();
    }

    /// Lists the photos that are to be opened, read or straightened.
    pub(super) fn photo_jobs(&self) -> impl Iterator<Item = SolveJob> {
        let photos = &self.photos;
        let missing = self.photo_id().filter(|_| self.photo().is_none());
        let scan = photos.reading.and_then(|id| photos.find(id));
        let uncut = self.cut().filter(|cut| {
            photos.tiles.as_ref().is_none_or(|tiles| tiles.0 != *cut)
        });
        let jobs = [
            photos.incoming.clone().map(SolveJob::OpenFile),
            missing.map(SolveJob::LoadPhoto),
            scan.map(|photo| SolveJob::Scan(photo.clone(), photos.told)),
            self.photo()
                .zip(uncut)
                .map(|(photo, cut)| SolveJob::Straighten(photo.clone(), cut)),
        ];
        jobs.into_iter().flatten()
    }

    /// Says whether a photo is on its way to the board.
    pub fn is_reading(&self) -> bool {
        let is_cutting = |job| {
            matches!(job, SolveJob::LoadPhoto(_) | SolveJob::Straighten(..))
        };
        self.photos.incoming.is_some()
            || self.photos.reading.is_some()
            || self.photo_jobs().any(is_cutting)
    }

    /// Describes the photo in hand, with the corners as the player has them.
    pub fn framing(&self) -> Option<Framing> {
        let corners = self.photos.told.corners.or(self.cut().map(|cut| cut.1));
        Some(Framing {
            image: self.photo()?.image.clone(),
            corners,
            size: self.size(),
        })
    }

    /// Gives the id of the photo that the stage is about, unless that is lost.
    pub(super) fn photo_id(&self) -> Option<u64> {
        let id = match &self.stage {
            Stage::Unread(id) => *id,
            _ => self.cut()?.0,
        };
        (self.photos.lost != Some(id)).then_some(id)
    }

    /// Gives that photo, once it is open.
    pub(super) fn photo(&self) -> Option<&ToyPhoto> {
        self.photos.find(self.photo_id()?)
    }

    /// Gives the upright picture of the board, once it is made.
    pub(super) fn tiles_image(&self) -> Option<&Image> {
        let (cut, image) = self.photos.tiles.as_ref()?;
        image.as_ref().filter(|_| Some(*cut) == self.cut())
    }

    /// Gives where the entered board was read.
    fn cut(&self) -> Option<Cut> {
        let toy = self.toy()?;
        toy.source
            .as_ref()
            .map(|source| (source.photo, source.corners, toy.board.size()))
    }

    /// Reads the photo again with all that is known, if a board has been read in it.
    fn read_again(&mut self) {
        if let Some((id, corners, _)) = self.cut() {
            self.photos.told.corners.get_or_insert(corners);
            self.photos.reading = Some(id);
        }
    }

    /// Shows what was read, or asks for the corners.
    fn take_reading(
        &mut self,
        reading: Result<Reading, ScanFailure>,
        cx: &mut Context,
    ) {
        let (Some(id), told) = (self.photos.reading.take(), self.photos.told)
        else {
            return;
        };
        match reading
            .and_then(|reading| reading.into_toy(id).ok_or(ScanFailure::NotRun))
        {
            Ok(mut toy) => {
                // Another photo is most likely of the same puzzle.
                if let Some(old) = self.toy() {
                    toy.is_one_at_a_time = old.is_one_at_a_time;
                    let is_same_kind = old.source.is_some()
                        && !old.is_picture()
                        && !toy.is_picture();
                    if is_same_kind && old.board.size() == toy.board.size() {
                        toy.set_goal(old.goal.clone());
                    }
                }
                self.go_to(Stage::Entered(Box::new(toy)));
                self.photos.told = told;
            }
            Err(ScanFailure::NoBoard) => self.go_to(Stage::Unread(id)),
            Err(ScanFailure::Corners) => {
                cx.refuse(message!("scan-bad-corners"))
            }
            Err(ScanFailure::NotRun) => cx.refuse(message!("scan-failed")),
        }
    }
}

impl Framing {
    /// Gives the corners, or else a square in the middle of a photo of some pixels.
    pub fn corners_in(&self, [width, height]: [f32; 2]) -> Corners {
        let half = width.min(height) * 0.35;
        let square =
            [[-half, -half], [half, -half], [half, half], [-half, half]];
        self.corners
            .unwrap_or(square.map(|[x, y]| [width / 2.0 + x, height / 2.0 + y]))
    }
}

impl Photos {
    /// Gives the size that the player has chosen for the photo, if they have.
    pub(super) fn chosen_size(&self) -> Option<Size> {
        Some(Size { rows: self.told.rows?, columns: self.told.columns? })
    }

    /// Says whether the player has moved a corner.
    pub(super) fn is_framed(&self) -> bool {
        self.told.corners.is_some()
    }

    /// Stops any reading, and forgets what the player has said about it.
    pub(super) fn drop_unfinished(&mut self) {
        (self.incoming, self.reading, self.told) = Default::default();
    }

    /// Finds an open photo.
    fn find(&self, id: u64) -> Option<&ToyPhoto> {
        self.opened.iter().find(|photo| photo.id == id)
    }
}

impl SolveJob {
    /// Does the job, and makes an action of its outcome.
    pub async fn run(self, platform: &impl Platform) -> SolveAction {
        SolveAction::Photo(match self {
            Self::OpenFile(file) if file.is_board_text(false) => {
                // A longer start is enough for the reader to call the file too long.
                let text =
                    platform.read_text(&file, Board::MOST_FILE_BYTES + 4).await;
                return SolveAction::FileRead(file.name, text);
            }
            Self::OpenFile(file) => {
                let photo = async {
                    let bytes = platform.copy_for_scan(&file).await?;
                    toy_photo::open(platform, bytes)
                        .await
                        .ok_or(PictureError::Undecodable)
                };
                PhotoAction::Opened(file.name.clone(), photo.await)
            }
            Self::LoadPhoto(id) => {
                PhotoAction::Loaded(id, toy_photo::load(platform, id).await)
            }
            Self::Scan(photo, request) => {
                PhotoAction::Read(platform.scan(&photo.bytes, &request).await)
            }
            Self::Straighten(photo, cut @ (_, corners, size)) => {
                PhotoAction::Straightened(
                    cut,
                    platform.straighten(&photo.bytes, corners, size).await,
                )
            }
            Self::Solve(question) => {
                return SolveAction::Follow(FollowAction::Answer(
                    platform.solve(&question, None).await,
                ));
            }
        })
    }
}
