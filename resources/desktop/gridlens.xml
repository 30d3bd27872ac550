<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-cuda">
    <comment>CUDA source code</comment>
    <comment xml:lang="zh_CN">CUDA 源代码</comment>
    <sub-class-of type="text/x-c++src"/>
    <glob pattern="*.cu"/>
    <glob pattern="*.cuh"/>
  </mime-type>
  <!-- Other TOML files are told apart by their first line. -->
  <mime-type type="application/x-gridlens-scene">
    <comment>GridLens scene, lesson or puzzle</comment>
    <comment xml:lang="zh_CN">GridLens 场景、课程或谜题</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridlens"/>
    <magic priority="80"><match type="string" offset="0:3" value="# A GridLens "/></magic>
    <glob pattern="*.toml"/>
  </mime-type>
</mime-info>
