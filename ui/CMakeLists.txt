set(CMAKE_AUTOMOC ON)
# With the compiler's macros, moc 6.4 reads C++20 parts of the standard headers, and fails on them.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_AUTORCC ON)
add_compile_definitions(QT_NO_KEYWORDS)

gridlens_headers(core HEADERS <QCoreApplication> <QObject> <QStringList> LIBRARIES Qt6::Core)
gridlens_headers(widgets LIBRARIES Qt6::Widgets
    HEADERS <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QPushButton> <QWidget>)

gridlens_add_folders(${CMAKE_CURRENT_SOURCE_DIR})

add_executable(gridlens main.cpp)
target_link_libraries(gridlens PRIVATE gridlens::cli gridlens::window)
add_dependencies(gridlens gridlens-worker)

# On Windows a program either has a console or has none, so the Start menu gets one of its own.
if(WIN32)
    add_executable(gridlens-window WIN32 main.cpp)
    target_link_libraries(gridlens-window PRIVATE gridlens::cli gridlens::window)
    target_link_options(gridlens-window PRIVATE -fstack-protector)  # For Qt's WinMain.
endif()
