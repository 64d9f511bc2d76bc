# A project of your own that uses the library: installed, or fetched with
# -DUNSTUCK_GIT=URL and optionally -DUNSTUCK_TAG=COMMIT.
cmake_minimum_required(VERSION 3.22)
project(three_puzzles LANGUAGES CXX)

set(UNSTUCK_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(UNSTUCK_GIT)
    include(FetchContent)
    FetchContent_Declare(unstuck GIT_REPOSITORY "${UNSTUCK_GIT}" GIT_TAG "${UNSTUCK_TAG}")
    FetchContent_MakeAvailable(unstuck)
else()
    find_package(unstuck 0.1 REQUIRED)
endif()

add_executable(three_puzzles main.cpp)
target_link_libraries(three_puzzles PRIVATE unstuck::unstuck)
