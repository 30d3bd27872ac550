#pragma once

class QWidget;

namespace gridlens {

class Document;
class ProgramSession;

/// The program's other files, its defines and header folders, and its standard input.
void editProgramOptions(ProgramSession& session, QWidget* parent);

/// The shapes that were worked out for the launch's matrices. A correction redraws at once.
void editShapes(ProgramSession& session, const Document& document, QWidget* parent);

}  // namespace gridlens
