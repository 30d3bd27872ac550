<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Access</name>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新</translation>
    </message>
</context>
<context>
    <name>Axes</name>
    <message>
        <source>Elements (log scale)</source>
        <translation>元素个数（对数刻度）</translation>
    </message>
    <message>
        <source>Matrix size, columns × rows (log scale)</source>
        <translation>矩阵尺寸，列 × 行（对数刻度）</translation>
    </message>
    <message>
        <source>Median time (log scale)</source>
        <translation>耗时中位数（对数刻度）</translation>
    </message>
</context>
<context>
    <name>BlocksChart</name>
    <message>
        <source>%1 (host timer)</source>
        <translation>%1（主机计时）</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Block width, blockDim.x (threads)</source>
        <translation>线程块宽度 blockDim.x（线程数）</translation>
    </message>
    <message>
        <source>Block height, blockDim.y (threads)</source>
        <translation>线程块高度 blockDim.y（线程数）</translation>
    </message>
    <message>
        <source>%1, fastest</source>
        <translation>%1，最快</translation>
    </message>
    <message>
        <source>%1, %2×</source>
        <translation>%1，%2×</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Block (threads)</source>
        <translation>线程块（线程数）</translation>
    </message>
    <message>
        <source>block shapes at %1</source>
        <translation>尺寸为 %1 时各线程块形状的耗时</translation>
    </message>
    <message>
        <source>Only one block shape was timed at this size.</source>
        <translation>该尺寸下只测过一种线程块形状。</translation>
    </message>
    <message>
        <source>Lighter colours are faster.</source>
        <translation>颜色越浅越快。</translation>
    </message>
    <message>
        <source>Times are for the kernel alone, without copies. Each is also given as a multiple of the fastest on the same GPU.</source>
        <translation>仅为核函数的耗时，不含数据拷贝；倍数是相对于同一 GPU 上最快的一项。</translation>
    </message>
</context>
<context>
    <name>Bytes</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>Median time</source>
        <translation>耗时中位数</translation>
    </message>
    <message>
        <source>CPU, plain loop</source>
        <translation>CPU 普通循环</translation>
    </message>
    <message>
        <source>CPU, one thread</source>
        <translation>CPU 单线程</translation>
    </message>
    <message>
        <source>CPU, all threads (%1)</source>
        <translation>CPU 全部线程（%1 个）</translation>
    </message>
    <message>
        <source>CPU, all threads</source>
        <translation>CPU 全部线程</translation>
    </message>
    <message>
        <source>CPU, OpenBLAS</source>
        <translation>CPU OpenBLAS</translation>
    </message>
    <message>
        <source>CPU, all threads by clock()</source>
        <translation>CPU 全部线程（clock() 计时）</translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation>GPU 核函数</translation>
    </message>
    <message>
        <source>GPU library</source>
        <translation>GPU 库函数</translation>
    </message>
    <message>
        <source>GPU by host timer</source>
        <translation>GPU（主机计时）</translation>
    </message>
    <message>
        <source>GPU by host timer, no synchronize</source>
        <translation>GPU（主机计时，未同步）</translation>
    </message>
    <message>
        <source>GPU, first cold launch</source>
        <translation>GPU 首次冷启动</translation>
    </message>
    <message>
        <source>GPU with copies</source>
        <translation>GPU 含拷贝</translation>
    </message>
    <message>
        <source>GPU with pinned copies</source>
        <translation>GPU 含锁页内存拷贝</translation>
    </message>
    <message>
        <source>GPU, whole call</source>
        <translation>GPU 完整调用</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>已稳定</translation>
    </message>
    <message>
        <source>time budget</source>
        <translation>时间用尽</translation>
    </message>
    <message>
        <source>sample limit</source>
        <translation>样本数上限</translation>
    </message>
    <message>
        <source>one launch</source>
        <translation>单次启动</translation>
    </message>
    <message>
        <source>overtakes %1 between %2 and %3, and is %4× as fast at %5.</source>
        <translation>在 %2 与 %3 之间反超 %1，尺寸为 %5 时速度是它的 %4 倍。</translation>
    </message>
    <message>
        <source>beats %1 at every size timed, and is %2× as fast at %3.</source>
        <translation>在测过的所有尺寸上都快于 %1，尺寸为 %3 时速度是它的 %2 倍。</translation>
    </message>
    <message>
        <source>loses to %1, taking %2× as long at %3.</source>
        <translation>慢于 %1，尺寸为 %3 时耗时是它的 %2 倍。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（尺寸 %2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1 has no CPU version, so its results were not verified.</source>
        <translation>%1 没有 CPU 版本，结果未经验证。</translation>
    </message>
    <message>
        <source>%1: verified at %2 instead, since the CPU would take too long.</source>
        <translation>%1：CPU 计算太久，改用尺寸 %2 验证。</translation>
    </message>
    <message>
        <source>Other programs had the GPU open, and may have slowed %1.</source>
        <translation>有其他程序在使用 GPU，可能拖慢了 %1。</translation>
    </message>
    <message>
        <source>%1, block %2</source>
        <translation>%1，线程块 %2</translation>
    </message>
    <message>
        <source>the CPU (%1)</source>
        <translation>CPU（%1）</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1, across two machines: %2 %3</source>
        <translation>%1（跨两台机器）：%2 %3</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%2 %3</translation>
    </message>
    <message>
        <source>A textbook&apos;s loop, with no vector instructions.</source>
        <translation>教科书式的循环，不使用向量指令。</translation>
    </message>
    <message>
        <source>The same work on one core, with vector instructions.</source>
        <translation>用一个核心完成同样的计算，使用向量指令。</translation>
    </message>
    <message>
        <source>The same work on every core, through OpenMP.</source>
        <translation>通过 OpenMP 用全部核心完成同样的计算。</translation>
    </message>
    <message>
        <source>The same work by a tuned library, on every core.</source>
        <translation>由调优过的库用全部核心完成同样的计算。</translation>
    </message>
    <message>
        <source>clock() adds up the time of every thread.</source>
        <translation>clock() 会把每个线程的时间累加起来。</translation>
    </message>
    <message>
        <source>One launch, with the matrices already on the GPU.</source>
        <translation>启动一次核函数，矩阵已在 GPU 上。</translation>
    </message>
    <message>
        <source>The same work by NVIDIA&apos;s own code, CUB or cuBLAS.</source>
        <translation>由 NVIDIA 自己的代码（CUB 或 cuBLAS）完成同样的计算。</translation>
    </message>
    <message>
        <source>The CPU&apos;s clock around a launch and the wait for its end.</source>
        <translation>用 CPU 的时钟计时，从启动核函数到等它结束。</translation>
    </message>
    <message>
        <source>The CPU&apos;s clock around a launch, which returns before the kernel has run.</source>
        <translation>用 CPU 的时钟只对启动计时，而启动在核函数运行完之前就已返回。</translation>
    </message>
    <message>
        <source>A first launch, which also loads the kernel.</source>
        <translation>首次启动，其中还包括加载核函数。</translation>
    </message>
    <message>
        <source>Copying the inputs to the GPU, the launch, and copying the result back.</source>
        <translation>把输入拷贝到 GPU、启动核函数，再把结果拷回主机。</translation>
    </message>
    <message>
        <source>The copies and the launch, from page-locked memory, which copies faster.</source>
        <translation>拷贝加启动核函数，使用拷贝更快的锁页内存。</translation>
    </message>
    <message>
        <source>Allocating on the GPU, the copies, the launch, and freeing.</source>
        <translation>在 GPU 上分配内存、拷贝、启动核函数，再释放内存。</translation>
    </message>
    <message>
        <source>All threads took far longer than one: other programs were probably using the CPU. Close them and measure again.</source>
        <translation>全部线程反而比单线程慢得多：可能有其他程序在占用 CPU。请关闭它们后重新测量。</translation>
    </message>
    <message>
        <source>%1, kernel in loops</source>
        <translation>%1，循环调用核函数</translation>
    </message>
    <message>
        <source>%1, your %2</source>
        <translation>%1，你的 %2</translation>
    </message>
    <message>
        <source>The kernel&apos;s own code, compiled for the CPU and called for each thread in turn. A loop written for the CPU may be faster.</source>
        <translation>核函数自己的代码，为 CPU 编译后逐个线程调用。专为 CPU 写的循环可能更快。</translation>
    </message>
    <message>
        <source>Your function %1, compiled with -O3.</source>
        <translation>你的函数 %1，以 -O3 编译。</translation>
    </message>
</context>
<context>
    <name>ChartData</name>
    <message>
        <source>%1, block %2</source>
        <translation>%1，线程块 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>measured, pooled</source>
        <translation>实测，已汇总</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（尺寸 %2）</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>测量次数：%1</translation>
    </message>
    <message>
        <source>Samples: %1</source>
        <translation>样本数：%1</translation>
    </message>
    <message>
        <source>Median %1, %2 GB/s</source>
        <translation>中位数 %1，%2 GB/s</translation>
    </message>
    <message>
        <source>Middle half from %1 to %2</source>
        <translation>四分位区间：%1 至 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Duplicate runs left out: %1.</source>
        <translation>已略去 %1 次重复的测量。</translation>
    </message>
    <message>
        <source>%1 more: not recorded.</source>
        <translation>另有 %1 项没有预录数据。</translation>
    </message>
    <message>
        <source>%1 kernels</source>
        <translation>%1 个核函数</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>作者：%1。</translation>
    </message>
    <message>
        <source>%1 Series not shown: %2.</source>
        <translation>%1另有 %2 个系列未显示。</translation>
    </message>
    <message>
        <source>About %1, likely from %2 to %3</source>
        <translation>约 %1，可能在 %2 到 %3 之间</translation>
    </message>
    <message>
        <source>%1 An estimate is drawn with its likely range.</source>
        <translation>%1 估算值连同其可能的范围一起画出。</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>计时对象</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>停止原因</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Time kernels on the CPU and the GPU</source>
        <translation>在 CPU 和 GPU 上为核函数计时</translation>
    </message>
    <message>
        <source>Ids from gridlens list, or files; --arg and --shared are for the first</source>
        <translation>gridlens list 列出的 ID，或文件；--arg 和 --shared 只作用于第一个</translation>
    </message>
    <message>
        <source>By default, the kernel&apos;s own</source>
        <translation>默认用核函数自带的设置</translation>
    </message>
    <message>
        <source>By default, one that suits the kernel</source>
        <translation>默认选一个适合该核函数的</translation>
    </message>
    <message>
        <source>What to time: these sets, or ids such as gpu-library</source>
        <translation>计时对象：这些组，或 gpu-library 这样的 ID</translation>
    </message>
    <message>
        <source>The GPU&apos;s L2 as each sample begins</source>
        <translation>每次采样开始时 GPU L2 缓存的状态</translation>
    </message>
    <message>
        <source>Time on another machine, through this command</source>
        <translation>通过这条命令在另一台机器上计时</translation>
    </message>
    <message>
        <source>Show the recorded GPUs; by default, if there is no GPU</source>
        <translation>显示预录的 GPU 数据；没有 GPU 时默认显示</translation>
    </message>
    <message>
        <source>Saved with the results</source>
        <translation>随结果一起保存</translation>
    </message>
    <message>
        <source>Save the results; chart reads the JSON</source>
        <translation>保存结果；chart 可读取其中的 JSON 格式</translation>
    </message>
    <message>
        <source>%1 is a duplicate of %2, and is not drawn twice.</source>
        <translation>%1 与 %2 重复，不再重复绘制。</translation>
    </message>
    <message>
        <source>Draw saved results</source>
        <translation>用保存的结果绘图</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>The picture, or one table of all the runs</source>
        <translation>图片，或汇总所有测量的一张表</translation>
    </message>
    <message>
        <source>For blocks, phases and timers: the size to show</source>
        <translation>blocks、phases 和 timers 图要显示的尺寸</translation>
    </message>
    <message>
        <source>Draw these, named as for bench</source>
        <translation>只画这些系列，名称与 bench 相同</translation>
    </message>
    <message>
        <source>Add the recorded GPUs; by default, if no file has a GPU</source>
        <translation>加入预录的 GPU 数据；文件中都没有 GPU 时默认加入</translation>
    </message>
    <message>
        <source>The blocks to take from the recordings</source>
        <translation>从预录数据中选取的线程块</translation>
    </message>
    <message>
        <source>By default, the file&apos;s, or the kernel and the kind</source>
        <translation>默认用文件中的标题，或核函数名加图表类型</translation>
    </message>
    <message>
        <source>By default, the file&apos;s</source>
        <translation>默认用文件中的</translation>
    </message>
    <message>
        <source>The picture&apos;s width and height</source>
        <translation>图片的宽和高</translation>
    </message>
    <message>
        <source>The picture&apos;s resolution</source>
        <translation>图片的分辨率</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>, line %1</source>
        <translation>，第 %1 行</translation>
    </message>
    <message>
        <source>, %1 times</source>
        <translation>，共 %1 次</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Shared wavefronts</source>
        <translation>共享内存波前</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想值</translation>
    </message>
    <message>
        <source>All</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Checked its one block.</source>
        <translation>已检查唯一的线程块。</translation>
    </message>
    <message>
        <source>Checked all %1 blocks.</source>
        <translation>已检查全部 %1 个线程块。</translation>
    </message>
    <message>
        <source>The launch ended after %1 of %2 blocks.</source>
        <translation>共 %2 个线程块，运行 %1 个后本次启动即告终止。</translation>
    </message>
    <message>
        <source>Checked and counted %1 of %2 blocks, spread over the grid. Unwritten cells are not looked for in a sample; --all checks every block.</source>
        <translation>已从 %2 个线程块中均匀抽取 %1 个检查并计数。抽样时不查找未写入的元素；--all 可检查全部线程块。</translation>
    </message>
    <message>
        <source>%1: grid %2, block %3. %4</source>
        <translation>%1：网格 %2，线程块 %3。%4</translation>
    </message>
    <message>
        <source>The search for races in global memory was cut short.</source>
        <translation>全局内存数据竞争的查找未能做完。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>错误 %1 个，警告 %2 个。</translation>
    </message>
    <message>
        <source>The result matches the CPU.</source>
        <translation>结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>The result was not compared with a CPU&apos;s.</source>
        <translation>结果未与 CPU 比对。</translation>
    </message>
    <message>
        <source>Find a launch&apos;s mistakes and count its memory traffic</source>
        <translation>查找一次启动中的错误，并统计访存量</translation>
    </message>
    <message>
        <source>Print JSON in place of text</source>
        <translation>输出 JSON 而不是文本</translation>
    </message>
    <message>
        <source>Check every block, however long it takes</source>
        <translation>检查每个线程块，不论耗时多久</translation>
    </message>
    <message>
        <source>With no command, the window opens.
Exit codes: 0 fine, 1 the kernel has an error or a wrong result, 2 bad usage or a bad file,
3 the machine lacks what was asked for.</source>
        <translation>不带命令时打开窗口。
退出码：0 正常，1 核函数有错或结果不对，2 用法或文件有误，
3 本机缺少所需的条件。</translation>
    </message>
    <message>
        <source>A file to open in the window</source>
        <translation>要在窗口中打开的文件</translation>
    </message>
    <message>
        <source>GridLens shows which CUDA thread touches which matrix cell, and what that costs.</source>
        <translation>GridLens 展示哪个 CUDA 线程访问矩阵的哪个元素，以及代价有多大。</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>Multiprocessors (SMs)</source>
        <translation>流式多处理器（SM）</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Threads a block</source>
        <translation>每个线程块的线程数</translation>
    </message>
    <message>
        <source>Largest block</source>
        <translation>最大线程块</translation>
    </message>
    <message>
        <source>Largest grid</source>
        <translation>最大网格</translation>
    </message>
    <message>
        <source>Shared memory a block</source>
        <translation>每个线程块的共享内存</translation>
    </message>
    <message>
        <source>Threads an SM</source>
        <translation>每个 SM 的线程数</translation>
    </message>
    <message>
        <source>Registers an SM</source>
        <translation>每个 SM 的寄存器数</translation>
    </message>
    <message>
        <source>Shared memory an SM</source>
        <translation>每个 SM 的共享内存</translation>
    </message>
    <message>
        <source>CPU: %1, %2 threads</source>
        <translation>CPU：%1，%2 个线程</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver supports CUDA up to %1</source>
        <translation>NVIDIA 驱动最高支持 CUDA %1</translation>
    </message>
    <message>
        <source>GPU %1: %2 (kernels run here)</source>
        <translation>GPU %1：%2（核函数在此运行）</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>GPU %1: %2 (too old)</source>
        <translation>GPU %1：%2（型号过旧）</translation>
    </message>
    <message>
        <source>Kernels run on the simulator. Everything works except the GPU&apos;s times.</source>
        <translation>核函数在模拟器上运行。除 GPU 计时外，其余功能均可使用。</translation>
    </message>
    <message>
        <source>Show the GPUs with their limits, or why there are none</source>
        <translation>显示各 GPU 及其限制，或说明没有 GPU 的原因</translation>
    </message>
    <message>
        <source>Ask another machine, through this command</source>
        <translation>通过这条命令查询另一台机器</translation>
    </message>
    <message>
        <source>%1: %2 of %3 blocks were checked for races and barriers, and all for bounds and unwritten memory.</source>
        <translation>%1：%3 个线程块中有 %2 个检查了数据竞争和屏障，全部都检查了越界和未写入的内存。</translation>
    </message>
    <message>
        <source>error: %1: %2</source>
        <translation>错误：%1：%2</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>Launches: %1, with %2 checked for races. Errors: %3. Warnings: %4.</source>
        <translation>启动 %1 次，其中 %2 次检查了数据竞争。错误 %3 个，警告 %4 个。</translation>
    </message>
    <message>
        <source>Launch %1, %3: %2%</source>
        <translation>第 %1 次启动，%3：%2%</translation>
    </message>
    <message>
        <source>Build a whole CUDA program and run it on the simulator</source>
        <translation>编译完整的 CUDA 程序并在模拟器上运行</translation>
    </message>
    <message>
        <source>Its .cu, .cpp and .c files</source>
        <translation>程序的 .cu、.cpp 和 .c 文件</translation>
    </message>
    <message>
        <source>Save the findings and the launches</source>
        <translation>保存诊断结果和各次启动</translation>
    </message>
    <message>
        <source>Define a macro</source>
        <translation>定义宏</translation>
    </message>
    <message>
        <source>Search a folder for headers</source>
        <translation>在文件夹中查找头文件</translation>
    </message>
    <message>
        <source>What follows -- is given to the program as its arguments.</source>
        <translation>-- 之后的内容作为参数传给程序。</translation>
    </message>
    <message>
        <source>The language of texts and pictures</source>
        <translation>文本和图片所用的语言</translation>
    </message>
    <message>
        <source>List the catalogue&apos;s kernels</source>
        <translation>列出内置核函数</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Thread no.</source>
        <translation>线程编号</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>This covers the %1 likeliest of %2 blocks. --all runs every one.</source>
        <translation>这里只涵盖 %2 个线程块中最可能相关的 %1 个。--all 可运行全部。</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>正在映射</translation>
    </message>
    <message>
        <source>Show which threads touch which cells</source>
        <translation>显示哪些线程访问哪些元素</translation>
    </message>
    <message>
        <source>Only this cell of each matrix: column, then row</source>
        <translation>只看各矩阵的这个元素：先列后行</translation>
    </message>
    <message>
        <source>Print JSON in place of a table</source>
        <translation>输出 JSON 而不是表格</translation>
    </message>
    <message>
        <source>In a large launch, run every block and not just the likely ones</source>
        <translation>启动规模很大时也运行全部线程块，而不只是可能相关的</translation>
    </message>
    <message>
        <source>What the picture&apos;s colours mean</source>
        <translation>图中颜色的含义</translation>
    </message>
    <message>
        <source>Draw the whole matrices, where --cell would zoom to the cell</source>
        <translation>画出完整的矩阵，不随 --cell 放大到该元素</translation>
    </message>
    <message>
        <source>Draw on a dark ground</source>
        <translation>使用深色背景</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>the GPU (%1)</source>
        <translation>GPU（%1）</translation>
    </message>
    <message>
        <source>the simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>the simulator (no usable GPU)</source>
        <translation>模拟器（没有可用的 GPU）</translation>
    </message>
    <message>
        <source>Ran %1 on %2: grid %3, block %4.</source>
        <translation>已运行 %1：网格 %3，线程块 %4，运行于：%2。</translation>
    </message>
    <message>
        <source>Digest: %1</source>
        <translation>摘要：%1</translation>
    </message>
    <message>
        <source>Run a kernel and compare its result with the CPU&apos;s</source>
        <translation>运行核函数，并与 CPU 的结果比对</translation>
    </message>
    <message>
        <source>Where to run; auto is the GPU if there is one</source>
        <translation>在哪里运行；auto 表示有 GPU 就用 GPU</translation>
    </message>
    <message>
        <source>Print a hash of every output bit and printed line</source>
        <translation>输出全部结果和打印内容的哈希值</translation>
    </message>
    <message>
        <source>%1: %2 %3, output, filled with %4</source>
        <translation>%1：%2 %3，输出，初值：%4</translation>
    </message>
    <message>
        <source>%1: %2 %3, input, filled with %4</source>
        <translation>%1：%2 %3，输入，初值：%4</translation>
    </message>
    <message>
        <source>Bytes of dynamic shared memory for each block</source>
        <translation>每个线程块的动态共享内存字节数</translation>
    </message>
    <message>
        <source>An id from gridlens list, file.cu, file.cu:name or scene.toml</source>
        <translation>gridlens list 列出的 ID、file.cu、file.cu:name 或 scene.toml</translation>
    </message>
    <message>
        <source>Columns x rows of the matrices</source>
        <translation>矩阵的列数 x 行数</translation>
    </message>
    <message>
        <source>Threads in a block</source>
        <translation>线程块中的线程数</translation>
    </message>
    <message>
        <source>Blocks in the grid; by default, enough to cover the size</source>
        <translation>网格中的线程块数；默认恰好覆盖整个矩阵</translation>
    </message>
    <message>
        <source>A matrix&apos;s shape, if it is not the size</source>
        <translation>某个矩阵的形状（与尺寸不同时）</translation>
    </message>
    <message>
        <source>The file is an edit of this catalogue kernel, with its launch and CPU version</source>
        <translation>该文件改自这个内置核函数，沿用其启动配置和 CPU 版本</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>共 %2 份，通过 %1 份。</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>正在评分</translation>
    </message>
    <message>
        <source>Grade a folder of answers to a puzzle</source>
        <translation>给一个文件夹中的编程题作业评分</translation>
    </message>
    <message>
        <source>A built-in puzzle&apos;s id, or a puzzle&apos;s .toml file</source>
        <translation>内置编程题的 ID，或编程题的 .toml 文件</translation>
    </message>
    <message>
        <source>The .cu files, in it or in folders below it</source>
        <translation>存放 .cu 文件的文件夹，含子文件夹</translation>
    </message>
    <message>
        <source>Save a row for each file, with the reason for a failure</source>
        <translation>每个文件保存一行，附未通过的原因</translation>
    </message>
    <message>
        <source>Question: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>If right: %1</source>
        <translation>答对时：%1</translation>
    </message>
    <message>
        <source>If wrong: %1</source>
        <translation>答错时：%1</translation>
    </message>
    <message>
        <source>%1 (from minute %2)</source>
        <translation>%1（从第 %2 分钟起）</translation>
    </message>
    <message>
        <source>List the course, or print a lesson with its answers</source>
        <translation>列出课程，或打印一课的内容及答案</translation>
    </message>
    <message>
        <source>An id from the list, or a lesson of your own, FILE.toml</source>
        <translation>列表中的 ID，或你自己编写的课程 FILE.toml</translation>
    </message>
    <message>
        <source>The pages to print</source>
        <translation>要打印的页面</translation>
    </message>
    <message>
        <source>Make blank grids and their keys: the lecture&apos;s, or one launch&apos;s</source>
        <translation>生成空白练习格及其答案：用于整堂课，或某一次启动</translation>
    </message>
    <message>
        <source>%1 is given these; --arg NAME=VALUE or --shape NAME=8x6 changes one:</source>
        <translation>传给 %1 的参数如下，可用 --arg NAME=VALUE 或 --shape NAME=8x6 修改：</translation>
    </message>
    <message>
        <source>Stopped before anything was measured. Nothing was saved.</source>
        <translation>还没有测出任何结果就已停止，没有保存任何内容。</translation>
    </message>
    <message>
        <source>Stopped. What was finished is saved in %1, marked as partial.</source>
        <translation>已停止。已完成的部分保存在 %1 中，并标记为不完整。</translation>
    </message>
    <message>
        <source>Stopped before anything was graded. Nothing was saved.</source>
        <translation>尚未评出任何成绩就已停止，没有保存任何内容。</translation>
    </message>
    <message>
        <source>The grades are partial. Files not graded: %1. The first is %2: %3</source>
        <translation>成绩不完整。未评分的文件：%1 个。第一个是 %2：%3</translation>
    </message>
    <message>
        <source>Save a matrix as a picture, a .csv, a .npy or a .txt</source>
        <translation>把矩阵保存为图片、.csv、.npy 或 .txt</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（猜测）</translation>
    </message>
    <message>
        <source>A number for a parameter; for a matrix, a fill such as row+column, or @FILE</source>
        <translation>参数的数值；对矩阵则是 row+column 这样的填充方式，或 @FILE</translation>
    </message>
    <message>
        <source>Saved the profile of the %1. Use it with --gpu %2, or open it in the window.</source>
        <translation>已保存 %1 的配置文件。可通过 --gpu %2 使用，或在窗口中打开。</translation>
    </message>
    <message>
        <source>Measure a GPU&apos;s speeds, for estimates on any computer</source>
        <translation>测量 GPU 的各项速度，以便在任何电脑上估算耗时</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>配置文件</translation>
    </message>
    <message>
        <source>JSON files from bench, or your own times as CSV</source>
        <translation>bench 保存的 JSON 文件，或你自己的 CSV 耗时表</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独耗时</translation>
    </message>
    <message>
        <source>Copying the matrices would add about %1.</source>
        <translation>拷贝矩阵还需约 %1。</translation>
    </message>
    <message>
        <source>Estimate a launch&apos;s time on a GPU, with no GPU</source>
        <translation>不用 GPU，估算一次启动在 GPU 上的耗时</translation>
    </message>
    <message>
        <source>Save a small table for a report</source>
        <translation>保存一张用于实验报告的小表</translation>
    </message>
    <message>
        <source>The GPU to estimate for: h100, rtx3060 and so on, or a file from calibrate</source>
        <translation>为哪个 GPU 估算：h100、rtx3060 等，或 calibrate 保存的文件</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>正在排名</translation>
    </message>
    <message>
        <source>The fastest is %1. %2</source>
        <translation>最快的是 %1。%2</translation>
    </message>
    <message>
        <source>Measured on the %1 at %2.</source>
        <translation>在 %1 上实测，尺寸为 %2。</translation>
    </message>
    <message>
        <source>Rank a kernel&apos;s blocks: measured if there is a GPU, or else estimated</source>
        <translation>给核函数的线程块排名：有 GPU 就实测，否则估算</translation>
    </message>
    <message>
        <source>Saved %1. Run it in Colab, or on any Linux machine with a GPU.</source>
        <translation>已保存 %1。请在 Colab 或任何带 GPU 的 Linux 机器上运行它。</translation>
    </message>
    <message>
        <source>Measure nothing here, and save the sweep for Colab</source>
        <translation>不在本机测量，而是把这组测量保存下来供 Colab 使用</translation>
    </message>
    <message>
        <source>Verify the first file against this built-in kernel, and time it on the same inputs</source>
        <translation>用这个内置核函数验证第一个文件，并用相同的输入计时</translation>
    </message>
    <message>
        <source>shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 个</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Computed from</source>
        <translation>计算来源</translation>
    </message>
    <message>
        <source>These are %1 of %2 writes. --json gives them all.</source>
        <translation>这里是 %2 次写入中的 %1 次。--json 会给出全部。</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>正在追踪</translation>
    </message>
    <message>
        <source>Show where a cell&apos;s value came from</source>
        <translation>显示一个元素的值从何而来</translation>
    </message>
    <message>
        <source>The cell: column, then row</source>
        <translation>元素：先列后行</translation>
    </message>
    <message>
        <source>The cell&apos;s matrix, if it is not the first output</source>
        <translation>元素所在的矩阵（如果不是第一个输出）</translation>
    </message>
    <message>
        <source>Show what the cell&apos;s first value goes into</source>
        <translation>显示该元素的初始值参与了哪些计算</translation>
    </message>
    <message>
        <source>Save a copy of a puzzle that checks answers and holds no solution</source>
        <translation>保存题目的分发版：能检查答案，但不含参考答案</translation>
    </message>
    <message>
        <source>The file to hand out</source>
        <translation>要分发的文件</translation>
    </message>
    <message>
        <source>The GIF ends at %1 frames. Choose a longer --step, or --one-block.</source>
        <translation>GIF 在第 %1 帧处结束。请选择更长的 --step，或使用 --one-block。</translation>
    </message>
    <message>
        <source>Save the picture, or as a GIF the playback</source>
        <translation>保存图片；保存为 GIF 时是回放</translation>
    </message>
    <message>
        <source>Draw a block&apos;s or a warp&apos;s cells, or where a cell&apos;s value came from</source>
        <translation>画出一个线程块或线程束访问的元素，或一个元素的值从何而来</translation>
    </message>
    <message>
        <source>What the cells show</source>
        <translation>元素上显示什么</translation>
    </message>
    <message>
        <source>What one frame of a GIF takes</source>
        <translation>GIF 的每一帧走多远</translation>
    </message>
    <message>
        <source>How long a GIF shows each frame</source>
        <translation>GIF 的每一帧显示多久</translation>
    </message>
    <message>
        <source>Play only the selected block, or else the first</source>
        <translation>只播放选中的线程块；没有选中时播放第一个</translation>
    </message>
    <message>
        <source>Show the source in a GIF, with the line marked</source>
        <translation>在 GIF 中显示源代码，并标出当前行</translation>
    </message>
    <message>
        <source>Show the followed thread&apos;s statements in a GIF</source>
        <translation>在 GIF 中显示所跟踪线程的语句</translation>
    </message>
    <message>
        <source>The GPU whose registers the block must fit: h100, rtx3060 and so on</source>
        <translation>按哪种 GPU 检查线程块的寄存器是否够用：h100、rtx3060 等</translation>
    </message>
    <message>
        <source>Thrust&apos;s and CUB&apos;s own kernels were checked only for bounds and unwritten memory.</source>
        <translation>Thrust 和 CUB 自己的核函数只检查了越界和未写入的内存。</translation>
    </message>
    <message>
        <source>Link a library for host code, such as png</source>
        <translation>为主机代码链接一个库，例如 png</translation>
    </message>
    <message>
        <source>Search a folder for libraries</source>
        <translation>在一个文件夹中查找库</translation>
    </message>
</context>
<context>
    <name>Counters</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Load requests</source>
        <translation>加载请求</translation>
    </message>
    <message>
        <source>A request is one warp&apos;s load from global memory. Nsight Compute: l1tex__t_requests_pipe_lsu_mem_global_op_ld.</source>
        <translation>一个线程束从全局内存加载一次，即为一次请求。Nsight Compute：l1tex__t_requests_pipe_lsu_mem_global_op_ld。</translation>
    </message>
    <message>
        <source>Load sectors</source>
        <translation>加载扇区</translation>
    </message>
    <message>
        <source>Memory is fetched in sectors of 32 bytes. Nsight Compute: l1tex__t_sectors_pipe_lsu_mem_global_op_ld.</source>
        <translation>内存以 32 字节的扇区为单位读取。Nsight Compute：l1tex__t_sectors_pipe_lsu_mem_global_op_ld。</translation>
    </message>
    <message>
        <source>Store requests</source>
        <translation>存储请求</translation>
    </message>
    <message>
        <source>A request is one warp&apos;s store to global memory. Nsight Compute: l1tex__t_requests_pipe_lsu_mem_global_op_st.</source>
        <translation>一个线程束向全局内存存储一次，即为一次请求。Nsight Compute：l1tex__t_requests_pipe_lsu_mem_global_op_st。</translation>
    </message>
    <message>
        <source>Store sectors</source>
        <translation>存储扇区</translation>
    </message>
    <message>
        <source>Memory is written in sectors of 32 bytes. Nsight Compute: l1tex__t_sectors_pipe_lsu_mem_global_op_st.</source>
        <translation>内存以 32 字节的扇区为单位写入。Nsight Compute：l1tex__t_sectors_pipe_lsu_mem_global_op_st。</translation>
    </message>
    <message>
        <source>Atomic requests</source>
        <translation>原子请求</translation>
    </message>
    <message>
        <source>A request is one warp&apos;s atomic on global memory.</source>
        <translation>一个线程束对全局内存做一次原子操作，即为一次请求。</translation>
    </message>
    <message>
        <source>Atomic sectors</source>
        <translation>原子扇区</translation>
    </message>
    <message>
        <source>The sectors of 32 bytes that those requests touch.</source>
        <translation>这些请求涉及的 32 字节扇区数。</translation>
    </message>
    <message>
        <source>32 floats side by side take 4 sectors, and 32 floats far apart take 32.</source>
        <translation>32 个相邻的 float 占 4 个扇区，32 个彼此远离的 float 则占 32 个。</translation>
    </message>
    <message>
        <source>Shared requests</source>
        <translation>共享内存请求</translation>
    </message>
    <message>
        <source>One for each warp and each access to shared memory in the PTX. A GPU may merge neighbouring loads.</source>
        <translation>PTX 中每访问一次共享内存，每个线程束计一次。GPU 可能合并相邻的加载。</translation>
    </message>
    <message>
        <source>Wavefronts</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>In one wavefront each of the 32 banks gives one word. Nsight Compute: memory_l1_wavefronts_shared.</source>
        <translation>在一个波前中，32 个存储体各提供一个字。Nsight Compute：memory_l1_wavefronts_shared。</translation>
    </message>
    <message>
        <source>The wavefronts if no lane had to wait. Nsight Compute: memory_l1_wavefronts_shared_ideal.</source>
        <translation>所有通道都无需等待时的波前数。Nsight Compute：memory_l1_wavefronts_shared_ideal。</translation>
    </message>
    <message>
        <source>Idle lanes</source>
        <translation>空闲通道</translation>
    </message>
    <message>
        <source>The share of the requests&apos; lanes that were masked off or had no thread.</source>
        <translation>各请求中被屏蔽或没有线程的通道所占的比例。</translation>
    </message>
    <message>
        <source>Sectors per request</source>
        <translation>每请求扇区数</translation>
    </message>
    <message>
        <source>Bytes used</source>
        <translation>字节利用率</translation>
    </message>
    <message>
        <source>Of the bytes in the sectors that were fetched, the share that the warp asked for. Bytes that several lanes share count once.</source>
        <translation>请求真正需要的字节占所取扇区的比例。多个通道共用的字节只算一次。</translation>
    </message>
    <message>
        <source>Ideal wavefronts</source>
        <translation>理想波前数</translation>
    </message>
</context>
<context>
    <name>Data</name>
    <message>
        <source>Add matrices: 1D grid, 1D blocks</source>
        <translation>矩阵加法：一维网格，一维线程块</translation>
    </message>
    <message>
        <source>One thread adds a whole column.</source>
        <translation>每个线程计算一整列。</translation>
    </message>
    <message>
        <source>Add matrices: 2D grid, 2D blocks</source>
        <translation>矩阵加法：二维网格，二维线程块</translation>
    </message>
    <message>
        <source>One thread adds one cell.</source>
        <translation>每个线程计算一个元素。</translation>
    </message>
    <message>
        <source>Add volumes: 3D grid, 3D blocks</source>
        <translation>三维数组加法：三维网格，三维线程块</translation>
    </message>
    <message>
        <source>One thread adds one cell of a volume.</source>
        <translation>每个线程计算三维数组的一个元素。</translation>
    </message>
    <message>
        <source>Add matrices, four cells at a time</source>
        <translation>矩阵加法：一次四个元素</translation>
    </message>
    <message>
        <source>One thread adds four neighbours in a row, as one float4.</source>
        <translation>每个线程把一行中相邻的四个元素当作一个 float4 来相加。</translation>
    </message>
    <message>
        <source>Add with a grid-stride loop</source>
        <translation>用网格跨步循环做加法</translation>
    </message>
    <message>
        <source>One thread adds a cell, then jumps a whole grid ahead.</source>
        <translation>每个线程算完一个元素，就向前跳过整个网格。</translation>
    </message>
    <message>
        <source>Add matrices: 2D grid, 1D blocks</source>
        <translation>矩阵加法：二维网格，一维线程块</translation>
    </message>
    <message>
        <source>One thread adds one cell, and a block lies along one row.</source>
        <translation>每个线程计算一个元素，每个线程块沿一行排开。</translation>
    </message>
    <message>
        <source>Add a transposed matrix</source>
        <translation>加上转置矩阵</translation>
    </message>
    <message>
        <source>One thread adds a cell of A to the mirrored cell of B.</source>
        <translation>每个线程把 A 的一个元素与 B 中对称位置的元素相加。</translation>
    </message>
    <message>
        <source>Add a transposed matrix, through a tile</source>
        <translation>加上转置矩阵：借助分块</translation>
    </message>
    <message>
        <source>A block turns its part of B in shared memory, then each thread adds one cell.</source>
        <translation>线程块先在共享内存中转置 B 的一块，再由每个线程计算一个元素。</translation>
    </message>
    <message>
        <source>Add a transposed matrix, tuned</source>
        <translation>加上转置矩阵：调优版</translation>
    </message>
    <message>
        <source>A block turns a 64x64 tile, and each thread has 16 loads in flight for its eight cells.</source>
        <translation>每个线程块转置一个 64x64 的分块，每个线程为自己的 8 个元素同时发出 16 次加载。</translation>
    </message>
    <message>
        <source>Add matrices, tuned</source>
        <translation>矩阵加法：调优版</translation>
    </message>
    <message>
        <source>One thread adds a float4 of the matrix seen as one long row, at any width.</source>
        <translation>把矩阵看作一长行，每个线程计算一个 float4，宽度不限。</translation>
    </message>
    <message>
        <source>A number for every thread</source>
        <translation>给每个线程编号</translation>
    </message>
    <message>
        <source>Every thread writes its unique number. A row holds one block.</source>
        <translation>每个线程写下自己唯一的编号。一行对应一个线程块。</translation>
    </message>
    <message>
        <source>Hello from the GPU</source>
        <translation>来自 GPU 的问候</translation>
    </message>
    <message>
        <source>Every thread prints a greeting.</source>
        <translation>每个线程打印一句问候。</translation>
    </message>
    <message>
        <source>Multiply matrices</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>One thread multiplies a row of A by a column of B.</source>
        <translation>每个线程计算 A 的一行与 B 的一列之积。</translation>
    </message>
    <message>
        <source>Multiply matrices, tile by tile</source>
        <translation>矩阵乘法：分块</translation>
    </message>
    <message>
        <source>A block shares tiles of A and B, and each thread makes one cell.</source>
        <translation>线程块共用 A 和 B 的分块，每个线程计算一个元素。</translation>
    </message>
    <message>
        <source>Multiply matrices, tuned</source>
        <translation>矩阵乘法：调优版</translation>
    </message>
    <message>
        <source>Pool 2x2 patches</source>
        <translation>2x2 池化</translation>
    </message>
    <message>
        <source>One thread sums A x B over a 2x2 patch.</source>
        <translation>每个线程在一个 2x2 区域上对 A x B 求和。</translation>
    </message>
    <message>
        <source>Sum a vector</source>
        <translation>向量求和</translation>
    </message>
    <message>
        <source>A block sums its part in shared memory, and its last warp by shuffles.</source>
        <translation>线程块在共享内存中归约自己的部分，最后一个线程束改用洗牌指令。</translation>
    </message>
    <message>
        <source>Which cell is mine?</source>
        <translation>哪个元素归我？</translation>
    </message>
    <message>
        <source>Every thread reads one cell and prints its indices.</source>
        <translation>每个线程读取一个元素，并打印自己的索引。</translation>
    </message>
    <message>
        <source>Add vectors</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>One thread adds one element.</source>
        <translation>每个线程计算一个元素。</translation>
    </message>
    <message>
        <source>A block of 64×64</source>
        <translation>64×64 的线程块</translation>
    </message>
    <message>
        <source>Larger blocks sound faster, so this launch asks for 64×64 threads in each. A GPU refuses it without a word, and C keeps what it held.</source>
        <translation>线程块越大似乎越快，于是这次启动给每块安排了 64×64 个线程。GPU 一声不响地拒绝了，C 还是原样。</translation>
    </message>
    <message>
        <source>Choose a block that a GPU accepts.</source>
        <translation>选一个 GPU 能接受的线程块。</translation>
    </message>
    <message>
        <source>The limit of 1024 is on the product of the sides. Type 16×16 into Block.</source>
        <translation>1024 的上限针对的是各维的乘积。在“线程块”中输入 16×16。</translation>
    </message>
    <message>
        <source>A block has at most 1024 threads, and the grid grows to cover the rest. Call cudaGetLastError() after every launch: a refused one looks like a very fast one.</source>
        <translation>一个线程块最多 1024 个线程，其余的靠加大网格来覆盖。每次启动后都要调用 cudaGetLastError()：被拒绝的启动看起来就像跑得飞快。</translation>
    </message>
    <message>
        <source>clock() round OpenMP</source>
        <translation>用 clock() 给 OpenMP 计时</translation>
    </message>
    <message>
        <source>To show a speed-up, this program times the CPU too. But on Linux clock() adds up the time of every thread, so the CPU looks slow and the GPU better than it is.</source>
        <translation>为了算加速比，这个程序也给 CPU 计时。但在 Linux 上，clock() 会累加所有线程的时间，结果 CPU 显得很慢，GPU 则被高估。</translation>
    </message>
    <message>
        <source>Choose the change that gives the time that the loop really takes.</source>
        <translation>选出能测得循环实际耗时的改法。</translation>
    </message>
    <message>
        <source>You want the time on a wall clock.</source>
        <translation>你要的是墙上时钟走过的时间。</translation>
    </message>
    <message>
        <source>Time threads by a wall clock: omp_get_wtime(), or std::chrono::steady_clock.</source>
        <translation>给多线程计时要用墙上时钟：omp_get_wtime() 或 std::chrono::steady_clock。</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原样</translation>
    </message>
    <message>
        <source>It is the time of all the threads, added up.</source>
        <translation>这是所有线程的时间之和。</translation>
    </message>
    <message>
        <source>Leave out the pragma</source>
        <translation>去掉 pragma</translation>
    </message>
    <message>
        <source>That is a fair time for one thread, but it leaves the other cores idle, which flatters the GPU again.</source>
        <translation>这确实是单线程的耗时，但其他核心都闲着，GPU 还是被高估了。</translation>
    </message>
    <message>
        <source>Use omp_get_wtime()</source>
        <translation>改用 omp_get_wtime()</translation>
    </message>
    <message>
        <source>It is the time that you would wait.</source>
        <translation>这才是你实际等待的时间。</translation>
    </message>
    <message>
        <source>Timing one cold launch</source>
        <translation>只测一次冷启动</translation>
    </message>
    <message>
        <source>This program times its one and only launch. The first launch of a kernel also loads it onto the GPU, and that can take far longer than the work.</source>
        <translation>这个程序只启动一次，就给这一次计时。核函数首次启动时还要加载到 GPU 上，这可能比计算本身久得多。</translation>
    </message>
    <message>
        <source>Choose the change that times the kernel itself.</source>
        <translation>选出只测核函数本身的改法。</translation>
    </message>
    <message>
        <source>Let the first launch happen before the timer starts.</source>
        <translation>让首次启动发生在计时开始之前。</translation>
    </message>
    <message>
        <source>Warm up first, then time several launches and take the median.</source>
        <translation>先预热，再多测几次，取中位数。</translation>
    </message>
    <message>
        <source>It includes loading the kernel, which happens once.</source>
        <translation>其中包含加载核函数的时间，而加载只发生一次。</translation>
    </message>
    <message>
        <source>Leave out the synchronize</source>
        <translation>去掉同步</translation>
    </message>
    <message>
        <source>The timer no longer waits for the kernel. Even with the kernel loaded, as here, this is only the time to queue it.</source>
        <translation>计时器不再等待核函数。即使像这里一样已经加载，测到的也只是把它放入队列的时间。</translation>
    </message>
    <message>
        <source>Launch once before timing</source>
        <translation>计时前先启动一次</translation>
    </message>
    <message>
        <source>The kernel is loaded by then. A host timer still adds a few microseconds for the launch and the wait.</source>
        <translation>这时核函数已经加载。主机计时仍会多出启动和等待的几微秒。</translation>
    </message>
    <message>
        <source>The first barrier is missing</source>
        <translation>缺少第一个屏障</translation>
    </message>
    <message>
        <source>Each thread fills one cell of each tile, then reads a row and a column that others fill. Nothing makes it wait for them.</source>
        <translation>每个线程往两个分块里各填一个元素，然后读取由其他线程填写的一行和一列，却没有等它们填完。</translation>
    </message>
    <message>
        <source>Add a barrier, so that no thread reads a tile before it is full.</source>
        <translation>加一个屏障，保证分块填满之前没有线程去读。</translation>
    </message>
    <message>
        <source>__syncthreads() goes after the stores to tileA and tileB, before the loop over k.</source>
        <translation>__syncthreads() 应放在写入 tileA 和 tileB 之后、k 循环之前。</translation>
    </message>
    <message>
        <source>A barrier must stand between a write to shared memory and any other thread&apos;s read of it. Without one a small block may get the right answer by luck.</source>
        <translation>写入共享内存与其他线程读取之间必须有屏障。没有屏障时，小线程块也可能碰巧算对。</translation>
    </message>
    <message>
        <source>float4 on rows of 3</source>
        <translation>每行 3 个元素却用 float4</translation>
    </message>
    <message>
        <source>Each thread takes four cells, so the grid is sized from width / 4. For a width of 3 that is 0 blocks: a GPU refuses the launch, and nothing runs.</source>
        <translation>每个线程处理四个元素，所以网格按 width / 4 计算。宽度为 3 时得到 0 个线程块：GPU 拒绝启动，什么也没运行。</translation>
    </message>
    <message>
        <source>Get the kernel to run, and then to give the right answer.</source>
        <translation>先让核函数运行起来，再让它算对。</translation>
    </message>
    <message>
        <source>A grid of 1×1 runs, but its float4 is wider than a row. Pad the width to 4 as well.</source>
        <translation>1×1 的网格能运行，但一个 float4 比一行还宽。把宽度也填充到 4。</translation>
    </message>
    <message>
        <source>Round up, so that a small size still gets a block. A float4 also needs rows that are a multiple of 4 floats long.</source>
        <translation>要向上取整，小尺寸才分得到线程块。使用 float4 时，每行的 float 个数还必须是 4 的倍数。</translation>
    </message>
    <message>
        <source>float4 on rows of 6</source>
        <translation>每行 6 个元素却用 float4</translation>
    </message>
    <message>
        <source>A float4 must start at a multiple of 16 bytes. Rows of 6 floats are 24 bytes long, so every other row starts 8 bytes off, and a GPU stops with “misaligned address”.</source>
        <translation>float4 必须按 16 字节对齐。每行 6 个 float 是 24 字节，于是每隔一行，行首就偏了 8 字节，GPU 会报“misaligned address”并停止。</translation>
    </message>
    <message>
        <source>Make every row start where a float4 may.</source>
        <translation>让每一行的起点都满足 float4 的对齐要求。</translation>
    </message>
    <message>
        <source>Pad the rows: choose the next width that 4 divides.</source>
        <translation>填充各行：把宽度加大到下一个 4 的倍数。</translation>
    </message>
    <message>
        <source>Pad rows to a multiple of 4 floats, as cudaMallocPitch does, or take the cells that are left over one at a time.</source>
        <translation>像 cudaMallocPitch 那样把每行填充到 4 个 float 的倍数，或者逐个处理剩下的元素。</translation>
    </message>
    <message>
        <source>The grid is rounded down</source>
        <translation>网格被向下取整</translation>
    </message>
    <message>
        <source>The grid is size / block, and integer division drops the remainder: 20 / 8 is 2, and 14 / 4 is 3. The right and bottom strips of C are never written.</source>
        <translation>网格按 size / block 计算，而整数除法会舍去余数：20 / 8 得 2，14 / 4 得 3。C 的右边和下边各有一条从未写入。</translation>
    </message>
    <message>
        <source>Keep the size and the block, and give the grid enough blocks.</source>
        <translation>不改尺寸和线程块，给网格足够多的线程块。</translation>
    </message>
    <message>
        <source>Divide rounding up: (20 + 7) / 8 across and (14 + 3) / 4 down. Or tick auto.</source>
        <translation>除法要向上取整：横向 (20 + 7) / 8，纵向 (14 + 3) / 4。也可以勾选“自动”。</translation>
    </message>
    <message>
        <source>(n + block - 1) / block rounds up. The spare threads hang over the edge, where the guard stops them.</source>
        <translation>(n + block - 1) / block 就是向上取整。多余的线程伸出边缘，由边界检查拦下。</translation>
    </message>
    <message>
        <source>No bounds guard</source>
        <translation>没有边界检查</translation>
    </message>
    <message>
        <source>Blocks of 3×3 cover 9 columns, and A has 8. The ninth column&apos;s threads wrap into the next row, so five cells, marked +, are read twice. The last one reads A[48], which is not there.</source>
        <translation>3×3 的线程块覆盖了 9 列，而 A 只有 8 列。第九列的线程绕到了下一行，于是标有 + 的五个元素被读了两次。最后一个线程读的 A[48] 根本不存在。</translation>
    </message>
    <message>
        <source>Stop the spare threads in the source.</source>
        <translation>在源代码中拦下多余的线程。</translation>
    </message>
    <message>
        <source>Put the read inside if (ix &lt; nx &amp;&amp; iy &lt; ny) { … }. A test of idx alone would still let threads wrap.</source>
        <translation>把读操作放进 if (ix &lt; nx &amp;&amp; iy &lt; ny) { … }。只检查 idx 的话，线程仍会绕到下一行。</translation>
    </message>
    <message>
        <source>Guard each axis on its own. A textbook gets away with no guard only because its block divides its size.</source>
        <translation>每一维都要单独做边界检查。教科书不写也没出错，只是因为尺寸恰好能被线程块整除。</translation>
    </message>
    <message>
        <source>A host timer with no synchronize</source>
        <translation>主机计时却没有同步</translation>
    </message>
    <message>
        <source>A launch only queues the kernel and returns at once. This timer stops before the GPU has done the work, so the matrix seems to be added in no time.</source>
        <translation>启动只是把核函数放入队列，随即返回。这个计时器在 GPU 算完之前就停了，矩阵加法看起来毫不费时。</translation>
    </message>
    <message>
        <source>Choose a change that times the kernel itself.</source>
        <translation>选一种只测核函数本身的改法。</translation>
    </message>
    <message>
        <source>The host has to wait for the GPU, or the GPU has to keep the time.</source>
        <translation>要么让主机等待 GPU，要么让 GPU 自己计时。</translation>
    </message>
    <message>
        <source>Synchronize before you stop a host timer, or better, record events round the kernel.</source>
        <translation>停止主机计时器之前先同步；更好的办法是在核函数前后记录事件。</translation>
    </message>
    <message>
        <source>It is the time to queue the kernel, whatever the size.</source>
        <translation>这是把核函数放入队列的时间，与尺寸无关。</translation>
    </message>
    <message>
        <source>Synchronize before stopping</source>
        <translation>停止计时前先同步</translation>
    </message>
    <message>
        <source>The host waits for the kernel. That adds a few microseconds.</source>
        <translation>主机等核函数执行完。这会多出几微秒。</translation>
    </message>
    <message>
        <source>Use events</source>
        <translation>改用事件</translation>
    </message>
    <message>
        <source>The GPU notes the time itself, before and after the kernel.</source>
        <translation>GPU 在核函数前后自己记下时间。</translation>
    </message>
    <message>
        <source>The row is taken from threadIdx.y</source>
        <translation>行号取自 threadIdx.y</translation>
    </message>
    <message>
        <source>The grid is 2D, but each block is one row of threads, so threadIdx.y is always 0. Every row of blocks writes row 0, and the other rows stay empty.</source>
        <translation>网格是二维的，但每个线程块只有一行线程，threadIdx.y 恒为 0。每一行线程块都在写第 0 行，其余各行一直空着。</translation>
    </message>
    <message>
        <source>Give each row of blocks a row of C.</source>
        <translation>让每一行线程块对应 C 的一行。</translation>
    </message>
    <message>
        <source>Point at threads in different rows of the grid. Which of their indices differs?</source>
        <translation>把鼠标移到网格不同行的线程上。它们的哪个索引不一样？</translation>
    </message>
    <message>
        <source>With 1D blocks in a 2D grid the row is blockIdx.y. The full formula, threadIdx.y + blockIdx.y * blockDim.y, comes to the same.</source>
        <translation>二维网格配一维线程块时，行号就是 blockIdx.y。完整的公式 threadIdx.y + blockIdx.y * blockDim.y 结果相同。</translation>
    </message>
    <message>
        <source>The second barrier is missing</source>
        <translation>缺少第二个屏障</translation>
    </message>
    <message>
        <source>A quick thread finishes its sum and starts to fill the next tiles, while a slow one is still reading the last.</source>
        <translation>快的线程算完了和，开始填下一组分块，慢的线程却还在读上一组。</translation>
    </message>
    <message>
        <source>Add a barrier, so that no thread overwrites a tile that is in use.</source>
        <translation>加一个屏障，保证没有线程覆盖正在使用的分块。</translation>
    </message>
    <message>
        <source>__syncthreads() goes after the loop over k, at the end of each round.</source>
        <translation>__syncthreads() 应放在 k 循环之后，即每一轮的末尾。</translation>
    </message>
    <message>
        <source>A tile needs two barriers a round: one once it is full, and one once all have read it.</source>
        <translation>分块每轮需要两个屏障：填满之后一个，全部读完之后一个。</translation>
    </message>
    <message>
        <source>B indexed by C&apos;s width, when tall</source>
        <translation>用 C 的宽度索引 B（高矩阵）</translation>
    </message>
    <message>
        <source>C is 6 wide and B, its mirror, is 8 wide. Every read stays inside B, so no GPU would complain, yet only the first column of C is right.</source>
        <translation>C 宽 6，形状与它互为转置的 B 宽 8。所有读取都没有越出 B，GPU 不会报错，可 C 只有第一列是对的。</translation>
    </message>
    <message>
        <source>Point at a wrong cell to see what its thread reads, and mend the index.</source>
        <translation>把鼠标移到算错的元素上，看看它的线程读了什么，再改正索引。</translation>
    </message>
    <message>
        <source>The cell of B should be the mirror of the cell of C. A row of B has ny cells.</source>
        <translation>B 的元素应与 C 的元素位置对称。B 的一行有 ny 个元素。</translation>
    </message>
    <message>
        <source>An index is row × that matrix&apos;s own width + column. A square matrix hides the slip, so test with one that is not.</source>
        <translation>索引 = 行号 × 该矩阵自己的宽度 + 列号。方阵会掩盖这个错误，所以要用非方阵测试。</translation>
    </message>
    <message>
        <source>B indexed by C&apos;s width, when wide</source>
        <translation>用 C 的宽度索引 B（宽矩阵）</translation>
    </message>
    <message>
        <source>C is 8 wide and B, its mirror, is 6 wide. The kernel steps down B in rows of 8, so it reads the wrong cells and then runs off the end.</source>
        <translation>C 宽 8，形状与它互为转置的 B 宽 6。核函数却按每行 8 个元素访问 B，先是读错元素，随后越界。</translation>
    </message>
    <message>
        <source>Index B by its own row length.</source>
        <translation>用 B 自己的行长度来索引 B。</translation>
    </message>
    <message>
        <source>A row of B has ny cells.</source>
        <translation>B 的一行有 ny 个元素。</translation>
    </message>
    <message>
        <source>x and y are swapped</source>
        <translation>x 和 y 弄反了</translation>
    </message>
    <message>
        <source>The grid has x along the 12 columns and y down the 6 rows, but the kernel takes them the other way round. Half of the threads are idle, and half of C is untouched.</source>
        <translation>网格的 x 对应 12 列，y 对应 6 行，核函数却反了过来。一半线程空闲，C 也有一半没被访问。</translation>
    </message>
    <message>
        <source>Make the kernel agree with the grid.</source>
        <translation>让核函数与网格一致。</translation>
    </message>
    <message>
        <source>x runs along a row, so ix comes from threadIdx.x and blockIdx.x.</source>
        <translation>x 沿着行变化，所以 ix 应由 threadIdx.x 和 blockIdx.x 算出。</translation>
    </message>
    <message>
        <source>Keep x along the rows in both the kernel and the launch. That also lets a warp fetch its cells together. A square matrix hides the swap.</source>
        <translation>在核函数和启动配置中都让 x 沿着行变化，这样线程束还能合并访问。方阵会掩盖这个错误。</translation>
    </message>
    <message>
        <source>threadIdx.z where .y belongs</source>
        <translation>把 threadIdx.y 写成了 .z</translation>
    </message>
    <message>
        <source>Every thread should get a number of its own, but two threads share each one, and half of the numbers go to nobody.</source>
        <translation>每个线程本该有自己的编号，现在却是两个线程共用一个，一半的编号没人用。</translation>
    </message>
    <message>
        <source>Mend the formula, so that each cell is written once.</source>
        <translation>改正公式，让每个元素恰好写入一次。</translation>
    </message>
    <message>
        <source>Click a cell that is written by several. Its threads differ only in y, and the formula never uses threadIdx.y.</source>
        <translation>点击一个被多个线程写入的元素。这些线程只有 y 不同，而公式里没有用到 threadIdx.y。</translation>
    </message>
    <message>
        <source>A thread&apos;s number is x, plus y whole rows, plus z whole slices. The slip hides in a 1D block, where y and z are both 0.</source>
        <translation>线程编号等于 x，加上 y 个整行，再加上 z 个整层。一维线程块的 y 和 z 都是 0，会掩盖这个错误。</translation>
    </message>
    <message>
        <source>Add two matrices</source>
        <translation>两个矩阵相加</translation>
    </message>
    <message>
        <source>C is A + B. Each has nx columns and ny rows, stored row after row. The grid and the blocks are 2D, with x along a row.</source>
        <translation>C = A + B。各矩阵均为 nx 列、ny 行，按行存储。网格和线程块都是二维的，x 沿着行变化。</translation>
    </message>
    <message>
        <source>Each axis needs its own guard: a thread that is past the right edge would land in the next row.</source>
        <translation>每一维都需要边界检查：越过右边缘的线程会落到下一行。</translation>
    </message>
    <message>
        <source>Add a row to every row</source>
        <translation>给每一行加上同一行</translation>
    </message>
    <message>
        <source>A and C have nx columns and ny rows. B is one row of nx cells. Add B to each row of A, with one thread for each cell of C.</source>
        <translation>A 和 C 为 nx 列、ny 行，B 是含 nx 个元素的一行。把 B 加到 A 的每一行上，C 的每个元素由一个线程计算。</translation>
    </message>
    <message>
        <source>Three dimensions</source>
        <translation>三维索引</translation>
    </message>
    <message>
        <source>A and C have nz slices, each of nx columns and ny rows. Add B[iz] to every cell of slice iz. The grid and the blocks are 3D.</source>
        <translation>A 和 C 各有 nz 层，每层 nx 列、ny 行。给第 iz 层的每个元素加上 B[iz]。网格和线程块都是三维的。</translation>
    </message>
    <message>
        <source>A slice takes nx * ny cells of memory, and a row takes nx.</source>
        <translation>一层在内存中占 nx * ny 个元素，一行占 nx 个。</translation>
    </message>
    <message>
        <source>Sum each block&apos;s cells</source>
        <translation>按线程块求和</translation>
    </message>
    <message>
        <source>C[b] is the sum of the cells of A that block b covers. Let each thread load one cell, and add them up in shared memory. A block is a power of two, up to 256, and the last one may reach past n.</source>
        <translation>C[b] 是线程块 b 所覆盖的 A 中元素之和。让每个线程加载一个元素，在共享内存中求和。线程块大小是 2 的幂，最大 256，最后一块可能超出 n。</translation>
    </message>
    <message>
        <source>A tree adds 256 numbers in 8 rounds. Every thread must reach every barrier, even one with nothing to add.</source>
        <translation>树形归约只用 8 轮就能加完 256 个数。每个线程都必须到达每个屏障，没有数可加的线程也不例外。</translation>
    </message>
    <message>
        <source>Blur a picture</source>
        <translation>图像模糊</translation>
    </message>
    <message>
        <source>Each cell of C is the mean of the 3x3 cells of A around it. Leave out those that are off the edge, so a corner is the mean of four. Both have nx columns and ny rows.</source>
        <translation>C 的每个元素是 A 中以它为中心的 3x3 个元素的平均值。边缘之外的不算，所以角上是四个数的平均值。两者均为 nx 列、ny 行。</translation>
    </message>
    <message>
        <source>Test each neighbour&apos;s column and row, not its index, and count the ones that you add.</source>
        <translation>检查每个邻居的列号和行号，而不是它的索引，并数一数加了几个。</translation>
    </message>
    <message>
        <source>An index can be inside the allocation and still be the wrong cell: left of column 0 lies the end of the row above.</source>
        <translation>索引没有越界，也可能是错的元素：第 0 列的左边是上一行的末尾。</translation>
    </message>
    <message>
        <source>Make it coalesce</source>
        <translation>实现合并访问</translation>
    </message>
    <message>
        <source>Memory comes in sectors of 32 bytes. The same work costs several times the traffic when a warp walks down a column.</source>
        <translation>内存以 32 字节的扇区为单位传输。线程束沿列访问时，同样的计算要多出好几倍的访存量。</translation>
    </message>
    <message>
        <source>Differences of neighbours</source>
        <translation>相邻元素之差</translation>
    </message>
    <message>
        <source>C[i] is A[i] minus the cell before it. The first cell has none before it, so C[0] is A[0].</source>
        <translation>C[i] 等于 A[i] 减去它前面的元素。第一个元素前面没有元素，所以 C[0] 就是 A[0]。</translation>
    </message>
    <message>
        <source>Both ends need care: the guard keeps i below n, and thread 0 must not read A[-1].</source>
        <translation>两端都要小心：边界检查保证 i 小于 n，线程 0 也不能读 A[-1]。</translation>
    </message>
    <message>
        <source>Double a vector</source>
        <translation>向量加倍</translation>
    </message>
    <message>
        <source>Give each thread one cell: C[i] is twice A[i]. There are n cells, and the grid is rounded up to whole blocks.</source>
        <translation>每个线程处理一个元素：C[i] 是 A[i] 的两倍。共有 n 个元素，网格向上取整到整数个线程块。</translation>
    </message>
    <message>
        <source>Find your cell, check that it exists, do the work: nearly every kernel has these three steps.</source>
        <translation>找到自己的元素，确认它存在，再做计算：几乎每个核函数都是这三步。</translation>
    </message>
    <message>
        <source>More cells than threads</source>
        <translation>元素比线程多</translation>
    </message>
    <message>
        <source>C[i] is the square of A[i], for n cells. This time the grid may have far fewer threads than there are cells. Keep neighbouring threads on neighbouring cells.</source>
        <translation>C[i] 是 A[i] 的平方，共 n 个元素。这次网格中的线程可能远少于元素。请让相邻线程仍然访问相邻元素。</translation>
    </message>
    <message>
        <source>Start at the thread&apos;s usual cell, and step on by the number of threads in the whole grid.</source>
        <translation>从线程通常对应的元素开始，每次前进整个网格的线程数。</translation>
    </message>
    <message>
        <source>A grid-stride loop is right for any grid, and each round of it still reads memory in order.</source>
        <translation>网格跨步循环适用于任何网格，而且每一轮仍按顺序读取内存。</translation>
    </message>
    <message>
        <source>Count last digits</source>
        <translation>统计个位数字</translation>
    </message>
    <message>
        <source>A holds n whole numbers, none of them negative. Count how many end in each digit: counts[7] is how many end in 7. The ten counts start at 0.</source>
        <translation>A 中有 n 个非负整数。统计各个位数字出现的次数：counts[7] 是个位为 7 的数的个数。十个计数的初值都是 0。</translation>
    </message>
    <message>
        <source>Many threads add to the same count, and ++ is a read and then a write. atomicAdd(&amp;counts[d], 1) does both as one step.</source>
        <translation>许多线程要累加同一个计数，而 ++ 是先读后写两步。atomicAdd(&amp;counts[d], 1) 把两步合为一步。</translation>
    </message>
    <message>
        <source>Multiply two matrices</source>
        <translation>两个矩阵相乘</translation>
    </message>
    <message>
        <source>C is A times B, with one thread for each cell of C. C has nx columns and ny rows. A has nk columns and ny rows, and B has nx columns and nk rows.</source>
        <translation>C = A × B，C 的每个元素由一个线程计算。C 为 nx 列、ny 行，A 为 nk 列、ny 行，B 为 nx 列、nk 行。</translation>
    </message>
    <message>
        <source>The cell in row iy and column ix is row iy of A times column ix of B. A row of A is nk long, and a row of B is nx long.</source>
        <translation>第 iy 行、第 ix 列的元素是 A 的第 iy 行与 B 的第 ix 列之积。A 的一行长 nk，B 的一行长 nx。</translation>
    </message>
    <message>
        <source>Each thread loads 2 * nk values, and its neighbours load most of them again. Tiles remove that waste.</source>
        <translation>每个线程加载 2 * nk 个值，其中大部分又被相邻线程重复加载。分块可以消除这种浪费。</translation>
    </message>
    <message>
        <source>Multiply with tiles</source>
        <translation>分块矩阵乘法</translation>
    </message>
    <message>
        <source>Multiply A, of nk columns and ny rows, by B, of nx columns and nk rows. A block of TILE by TILE threads must load each value that it needs only once. No size need be a multiple of TILE.</source>
        <translation>计算 A（nk 列、ny 行）与 B（nx 列、nk 行）之积。每个线程块有 TILE × TILE 个线程，所需的每个值只许加载一次。各尺寸不一定是 TILE 的倍数。</translation>
    </message>
    <message>
        <source>For each step of TILE along nk: every thread loads one cell of each tile, or 0 if it is off the edge; wait; add TILE products; wait again.</source>
        <translation>沿 nk 每次前进 TILE：每个线程为两个分块各加载一个元素，越界则填 0；同步；累加 TILE 个乘积；再同步。</translation>
    </message>
    <message>
        <source>Each value now comes from global memory once for a block rather than once for a thread: TILE times less often. Fast libraries start from this idea.</source>
        <translation>现在每个值是每个线程块从全局内存读一次，而不是每个线程读一次，次数降为 1/TILE。高性能库都从这个思路出发。</translation>
    </message>
    <message>
        <source>The greatest of each patch</source>
        <translation>最大池化</translation>
    </message>
    <message>
        <source>Each cell of C is the greatest of a 2x2 patch of A. A has nx columns and ny rows, and C half of each, rounded up, so a patch on the edge may be cut short. The grid covers C.</source>
        <translation>C 的每个元素是 A 中一个 2x2 区域的最大值。A 为 nx 列、ny 行，C 的行列数各为其一半（向上取整），所以边缘的区域可能不完整。网格覆盖 C。</translation>
    </message>
    <message>
        <source>C&apos;s width is (nx + 1) / 2. Start from the patch&apos;s first cell rather than from 0, since every cell may be negative.</source>
        <translation>C 的宽度是 (nx + 1) / 2。初值要取区域的第一个元素而不是 0，因为元素可能全是负数。</translation>
    </message>
    <message>
        <source>Reverse a vector</source>
        <translation>反转向量</translation>
    </message>
    <message>
        <source>Write A into C backwards: the first of C&apos;s n cells gets the last of A&apos;s.</source>
        <translation>把 A 倒序写入 C：C 共 n 个元素，第一个取 A 的最后一个。</translation>
    </message>
    <message>
        <source>A thread may read any cell. What matters is that each cell of the result has exactly one writer.</source>
        <translation>线程可以读任何元素。关键是结果的每个元素恰好由一个线程写入。</translation>
    </message>
    <message>
        <source>Sum each row</source>
        <translation>按行求和</translation>
    </message>
    <message>
        <source>A has nx columns and ny rows. C[row] is the sum of that row. The grid is 1D, with one thread for each row.</source>
        <translation>A 为 nx 列、ny 行，C[row] 是该行之和。网格是一维的，每行一个线程。</translation>
    </message>
    <message>
        <source>Scale and add, in place</source>
        <translation>原地乘加</translation>
    </message>
    <message>
        <source>Replace each Y[i] by a * X[i] + Y[i], with one thread for each of the n cells.</source>
        <translation>把每个 Y[i] 替换为 a * X[i] + Y[i]，n 个元素各由一个线程计算。</translation>
    </message>
    <message>
        <source>Y is both read and written. That is safe as long as no two threads share a cell.</source>
        <translation>Y 既要读又要写。只要没有两个线程共用一个元素，这就是安全的。</translation>
    </message>
    <message>
        <source>Transpose a matrix</source>
        <translation>矩阵转置</translation>
    </message>
    <message>
        <source>A has nx columns and ny rows. C is its transpose, with ny columns and nx rows. The grid covers A.</source>
        <translation>A 为 nx 列、ny 行。C 是它的转置，为 ny 列、nx 行。网格覆盖 A。</translation>
    </message>
    <message>
        <source>The cell in row iy and column ix of A goes to row ix and column iy of C. How long is a row of C?</source>
        <translation>A 中第 iy 行、第 ix 列的元素要放到 C 的第 ix 行、第 iy 列。C 的一行有多长？</translation>
    </message>
    <message>
        <source>Transpose through a tile</source>
        <translation>借助分块转置</translation>
    </message>
    <message>
        <source>Transpose A, of nx columns and ny rows, into C, so that both the reads and the writes go along rows. A block is TILE by TILE threads, and the grid covers A.</source>
        <translation>把 A（nx 列、ny 行）转置到 C，要求读和写都沿着行进行。每个线程块有 TILE × TILE 个线程，网格覆盖 A。</translation>
    </message>
    <message>
        <source>Copy the block&apos;s patch into the tile and wait. Then write the mirrored patch of C: the blockIdx axes swap, but threadIdx.x still runs along a row.</source>
        <translation>先把线程块对应的区域拷入分块并同步，再写 C 中对称的区域：blockIdx 的两维互换，但 threadIdx.x 仍沿着行变化。</translation>
    </message>
    <message>
        <source>Shared memory lets a thread write what another one read, so both sides of a transpose can coalesce.</source>
        <translation>有了共享内存，一个线程就能写出另一个线程读入的值，转置的读和写都能合并访问。</translation>
    </message>
    <message>
        <source>A first kernel</source>
        <translation>第一个核函数</translation>
    </message>
    <message>
        <source>Host and device; threads, blocks and the grid.</source>
        <translation>主机与设备；线程、线程块与网格。</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>主机与设备</translation>
    </message>
    <message>
        <source>A CUDA program runs on two processors, each with its own memory. The CPU is the **host**, and runs `main`. The GPU is the **device**, and runs the functions marked `__global__`, which are called **kernels**. The host starts one with a **launch**:</source>
        <translation>CUDA 程序运行在两种处理器上，它们各有自己的内存。CPU 是**主机**，运行 `main`。GPU 是**设备**，运行标有 `__global__` 的函数，即**核函数**。主机这样**启动**一个核函数：</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The host runs the launch line, but not the kernel&apos;s body. Look at the word before `void`.</source>
        <translation>主机执行的是启动语句，而不是核函数的函数体。看看 `void` 前面的那个词。</translation>
    </message>
    <message>
        <source>The device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>One function, many threads</source>
        <translation>一个函数，许多线程</translation>
    </message>
    <message>
        <source>A kernel is run by many **threads** at once, and each runs the whole body. Threads come in **blocks**, and all the blocks of a launch make its **grid**. The launch gives the number of blocks, then the threads in each.</source>
        <translation>核函数由许多**线程**同时执行，每个线程都执行整个函数体。线程组成**线程块**，一次启动的所有线程块构成**网格**。启动时先给出线程块数，再给出每块的线程数。</translation>
    </message>
    <message>
        <source>How many lines does `hello&lt;&lt;&lt;{then.grid}, {then.block}&gt;&gt;&gt;()` print?</source>
        <translation>`hello&lt;&lt;&lt;{then.grid}, {then.block}&gt;&gt;&gt;()` 会打印多少行？</translation>
    </message>
    <message>
        <source>Every thread prints one line. There are {then.blocks} blocks, and each has {then.block_threads} threads.</source>
        <translation>每个线程打印一行。共有 {then.blocks} 个线程块，每块 {then.block_threads} 个线程。</translation>
    </message>
    <message>
        <source>That is the sum. Every one of the {then.blocks} blocks has {then.block_threads} threads of its own.</source>
        <translation>你算的是和。{then.blocks} 个线程块中的每一个都有自己的 {then.block_threads} 个线程。</translation>
    </message>
    <message>
        <source>Each thread knows its place</source>
        <translation>每个线程都知道自己的位置</translation>
    </message>
    <message>
        <source>All threads run the same code, so they need a way to tell themselves apart. `blockIdx` says which block a thread is in, and `threadIdx` where it is within that block. Both count from 0. `blockDim` and `gridDim` hold the launch&apos;s sizes.</source>
        <translation>所有线程执行同样的代码，所以要有办法区分彼此。`blockIdx` 表示线程在哪个线程块，`threadIdx` 表示它在块内的位置，都从 0 算起。`blockDim` 和 `gridDim` 是线程块和网格的大小。</translation>
    </message>
    <message>
        <source>With {blocks} blocks of {block_threads}, what is the largest `threadIdx.x`?</source>
        <translation>有 {blocks} 个线程块，每块 {block_threads} 个线程，`threadIdx.x` 最大是多少？</translation>
    </message>
    <message>
        <source>`threadIdx` starts again in every block. Point at a thread on the map, and its line lights up under Output.</source>
        <translation>`threadIdx` 在每个线程块中都重新计数。把鼠标移到映射图中的线程上，它打印的那一行会在“输出”中高亮。</translation>
    </message>
    <message>
        <source>A block has {block_threads} threads, and the first is number 0.</source>
        <translation>一个线程块有 {block_threads} 个线程，第一个是 0 号。</translation>
    </message>
    <message>
        <source>That counts through the whole grid. `threadIdx` starts again from 0 in each block.</source>
        <translation>这是在整个网格中连续计数。`threadIdx` 在每个线程块中都从 0 重新开始。</translation>
    </message>
    <message>
        <source>Blocks and grids have shapes</source>
        <translation>线程块和网格都有形状</translation>
    </message>
    <message>
        <source>A block or a grid can have up to three axes, x, y and z. That suits pictures, matrices and volumes. An axis that you leave out has size 1.</source>
        <translation>线程块和网格最多可以有 x、y、z 三维，正适合图像、矩阵和三维数据。省略的维度大小为 1。</translation>
    </message>
    <message>
        <source>Make that launch with the Block and Grid fields at the top.</source>
        <translation>用顶部的“线程块”和“网格”输入框设置出这次启动。</translation>
    </message>
    <message>
        <source>{now.blocks} blocks of {now.block_threads} make {now.threads} threads. x runs across, and y runs down.</source>
        <translation>{now.blocks} 个线程块，每块 {now.block_threads} 个线程，共 {now.threads} 个。x 向右，y 向下。</translation>
    </message>
    <message>
        <source>Block should be {then.block}, and Grid {then.grid}. The first field of each is x, and the second is y.</source>
        <translation>线程块应为 {then.block}，网格应为 {then.grid}。第一个输入框是 x，第二个是 y。</translation>
    </message>
    <message>
        <source>Blocks run in any order</source>
        <translation>线程块的顺序是任意的</translation>
    </message>
    <message>
        <source>The GPU hands blocks to its processors as they become free. A large GPU runs many at once, and a small one a few at a time. That is why the same program suits both.</source>
        <translation>GPU 的哪个处理器空闲，就把线程块交给哪个。大的 GPU 一次运行很多块，小的一次运行几块，所以同一个程序两者都适用。</translation>
    </message>
    <message>
        <source>On a GPU, which block prints first?</source>
        <translation>在 GPU 上，哪个线程块最先打印？</translation>
    </message>
    <message>
        <source>The one whose `blockIdx` is all zeros</source>
        <translation>`blockIdx` 全为 0 的那个</translation>
    </message>
    <message>
        <source>It often does, and the simulator starts there. But CUDA does not promise it.</source>
        <translation>通常是它，模拟器也从它开始，但 CUDA 不作这个保证。</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>哪个都有可能</translation>
    </message>
    <message>
        <source>The one with the most threads</source>
        <translation>线程最多的那个</translation>
    </message>
    <message>
        <source>All the blocks of a launch are the same size: {block_threads} threads here.</source>
        <translation>一次启动的所有线程块一样大，这里都是 {block_threads} 个线程。</translation>
    </message>
    <message>
        <source>Three kinds of function</source>
        <translation>三种函数</translation>
    </message>
    <message>
        <source>__global__, __device__ and __host__, and what a kernel may not do.</source>
        <translation>__global__、__device__、__host__，以及核函数不能做的事。</translation>
    </message>
    <message>
        <source>Where a function runs</source>
        <translation>函数在哪里执行</translation>
    </message>
    <message>
        <source>Each thread calls it for itself, as in any C program.</source>
        <translation>每个线程各自调用它，和普通的 C 程序一样。</translation>
    </message>
    <message>
        <source>`__global__`</source>
        <translation>`__global__`</translation>
    </message>
    <message>
        <source>That makes another kernel, which has to be launched and can return nothing.</source>
        <translation>这样它就成了另一个核函数，必须通过启动来调用，也不能有返回值。</translation>
    </message>
    <message>
        <source>`__device__`</source>
        <translation>`__device__`</translation>
    </message>
    <message>
        <source>Then it is compiled for the CPU alone, and the GPU has no code to call.</source>
        <translation>这样它只为 CPU 编译，GPU 没有可调用的代码。</translation>
    </message>
    <message>
        <source>Call a helper</source>
        <translation>调用辅助函数</translation>
    </message>
    <message>
        <source>Mend `square`, so that the kernel may call it.</source>
        <translation>修改 `square`，让核函数可以调用它。</translation>
    </message>
    <message>
        <source>Now there is device code for it. Mark it `__host__ __device__` and it is compiled twice, so that the CPU can check the GPU&apos;s result with the very same function.</source>
        <translation>现在它有设备代码了。若写成 `__host__ __device__`，它会被编译两次，CPU 就能用同一个函数来验证 GPU 的结果。</translation>
    </message>
    <message>
        <source>Put `__device__`, with two underscores on each side, before `float square`.</source>
        <translation>在 `float square` 前面加上 `__device__`，两边各有两个下划线。</translation>
    </message>
    <message>
        <source>A kernel returns nothing</source>
        <translation>核函数没有返回值</translation>
    </message>
    <message>
        <source>Then how do the sums get out?</source>
        <translation>那么算出的和怎样传出来？</translation>
    </message>
    <message>
        <source>The kernel gets a pointer to device memory, here `C`, and each thread fills in its part. The host copies it back afterwards.</source>
        <translation>核函数得到一个指向设备内存的指针，这里是 `C`，每个线程写入自己的部分，之后由主机拷回。</translation>
    </message>
    <message>
        <source>Through a reference to a variable of `main`</source>
        <translation>通过对 `main` 中变量的引用</translation>
    </message>
    <message>
        <source>Through a parameter that the kernel changes</source>
        <translation>通过核函数修改的参数</translation>
    </message>
    <message>
        <source>Parameters are passed by value. Each thread changes only its own copy.</source>
        <translation>参数按值传递，每个线程改的只是自己的副本。</translation>
    </message>
    <message>
        <source>The threads write them to device memory</source>
        <translation>由线程写入设备内存</translation>
    </message>
    <message>
        <source>What a kernel may not do</source>
        <translation>核函数不能做什么</translation>
    </message>
    <message>
        <source>Device code is C++ with no operating system under it. It has loops, structs, templates and the usual maths. It cannot call host functions, which rules out files and most of the standard library, and it cannot throw exceptions.</source>
        <translation>设备代码是没有操作系统支持的 C++。循环、结构体、模板和常用数学函数都有；但它不能调用主机函数，因此用不了文件和大部分标准库，也不能抛出异常。</translation>
    </message>
    <message>
        <source>Which of these compiles in a kernel?</source>
        <translation>下面哪一句能在核函数中通过编译？</translation>
    </message>
    <message>
        <source>CUDA supplies device versions of `printf` and of maths such as `sqrtf`.</source>
        <translation>CUDA 提供了 `printf` 以及 `sqrtf` 等数学函数的设备版本。</translation>
    </message>
    <message>
        <source>`printf(&quot;%f&quot;, sqrtf(A[i]));`</source>
        <translation>`printf(&quot;%f&quot;, sqrtf(A[i]));`</translation>
    </message>
    <message>
        <source>`std::cout &lt;&lt; A[i];`</source>
        <translation>`std::cout &lt;&lt; A[i];`</translation>
    </message>
    <message>
        <source>`std::cout` lives on the host, and its operators are host functions.</source>
        <translation>`std::cout` 在主机上，它的运算符都是主机函数。</translation>
    </message>
    <message>
        <source>`std::vector&lt;float&gt; row(n);`</source>
        <translation>`std::vector&lt;float&gt; row(n);`</translation>
    </message>
    <message>
        <source>The members of `std::vector` are host functions. Use a pointer, or an array of fixed size.</source>
        <translation>`std::vector` 的成员函数都是主机函数。请用指针或定长数组。</translation>
    </message>
    <message>
        <source>The life of a program</source>
        <translation>CUDA 程序的流程</translation>
    </message>
    <message>
        <source>Allocate, copy, launch, copy back and free.</source>
        <translation>分配、拷入、启动、拷回、释放。</translation>
    </message>
    <message>
        <source>Two memories</source>
        <translation>两套内存</translation>
    </message>
    <message>
        <source>Each array exists twice: on the host, often named `h_A`, and on the device, `d_A`. `cudaMalloc` returns an error code, so it hands back the pointer through its first argument.</source>
        <translation>每个数组都有两份：主机上的常叫 `h_A`，设备上的叫 `d_A`。`cudaMalloc` 的返回值是错误码，所以指针通过第一个参数传回。</translation>
    </message>
    <message>
        <source>A holds {cells} floats, of {cell_bytes.A} bytes each. What is `b`?</source>
        <translation>A 有 {cells} 个 float，每个 {cell_bytes.A} 字节。`b` 是多少？</translation>
    </message>
    <message>
        <source>Both allocators count bytes, and so does `cudaMemcpy`. Write `n * sizeof(float)`.</source>
        <translation>两个分配函数都以字节计，`cudaMemcpy` 也一样。应写成 `n * sizeof(float)`。</translation>
    </message>
    <message>
        <source>Multiply the number of floats by the size of one.</source>
        <translation>用 float 的个数乘以单个的大小。</translation>
    </message>
    <message>
        <source>That counts floats. Both allocators count bytes, so you would get room for only {cells / cell_bytes.A} of them.</source>
        <translation>这是 float 的个数。两个分配函数都以字节计，这样只放得下 {cells / cell_bytes.A} 个。</translation>
    </message>
    <message>
        <source>Five stages</source>
        <translation>五个阶段</translation>
    </message>
    <message>
        <source>Nearly every CUDA program does the same five things: **allocate**, **copy in**, **launch**, **copy back** and **free**. Press **Run program** to see this one&apos;s calls on a timeline, with the host&apos;s memory beside the device&apos;s.</source>
        <translation>几乎每个 CUDA 程序都做同样的五件事：**分配**、**拷入**、**启动**、**拷回**、**释放**。点击**运行程序**，在时间线上查看各次调用，主机内存和设备内存并排显示。</translation>
    </message>
    <message>
        <source>Just after the launch, which array will get the doubled numbers?</source>
        <translation>启动之后，加倍的数会先写入哪个数组？</translation>
    </message>
    <message>
        <source>A kernel works on device memory. The host sees nothing of it until the copy back, which first waits for the kernel to end.</source>
        <translation>核函数操作的是设备内存。拷回之前主机什么也看不到，而拷回会先等核函数结束。</translation>
    </message>
    <message>
        <source>`h_A`</source>
        <translation>`h_A`</translation>
    </message>
    <message>
        <source>The kernel was never given `h_A`. See which pointer the launch passes.</source>
        <translation>核函数根本没拿到 `h_A`。看看启动时传的是哪个指针。</translation>
    </message>
    <message>
        <source>`d_A`</source>
        <translation>`d_A`</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两个都会</translation>
    </message>
    <message>
        <source>They are separate arrays in separate memories. Only `cudaMemcpy` moves data between them.</source>
        <translation>它们是两套内存中的两个数组，只有 `cudaMemcpy` 才能在其间传送数据。</translation>
    </message>
    <message>
        <source>Destination first</source>
        <translation>目标在前</translation>
    </message>
    <message>
        <source>`cudaMemcpy` takes its arguments in the order of an assignment: to, from, and then the bytes and the direction.</source>
        <translation>`cudaMemcpy` 的参数顺序和赋值一样：先目标，后源，然后是字节数和方向。</translation>
    </message>
    <message>
        <source>Which call brings the result back?</source>
        <translation>哪个调用能取回结果？</translation>
    </message>
    <message>
        <source>`cudaMemcpy(d_A, h_A, bytes, cudaMemcpyDeviceToHost)`</source>
        <translation>`cudaMemcpy(d_A, h_A, bytes, cudaMemcpyDeviceToHost)`</translation>
    </message>
    <message>
        <source>The direction is right, but the pointers are the wrong way round. The destination comes first.</source>
        <translation>方向对了，但两个指针写反了。目标在前。</translation>
    </message>
    <message>
        <source>`cudaMemcpy(h_A, d_A, bytes, cudaMemcpyDeviceToHost)`</source>
        <translation>`cudaMemcpy(h_A, d_A, bytes, cudaMemcpyDeviceToHost)`</translation>
    </message>
    <message>
        <source>`h_A = d_A`</source>
        <translation>`h_A = d_A`</translation>
    </message>
    <message>
        <source>That copies the pointer and none of the data. The host would then crash on reading through it.</source>
        <translation>这只复制了指针，没有复制数据。主机再通过它读取就会崩溃。</translation>
    </message>
    <message>
        <source>The wrong pointer</source>
        <translation>传错了指针</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>错在哪里？</translation>
    </message>
    <message>
        <source>On most GPUs that is an illegal address, and every CUDA call after it fails too. Pass `d_A`, and run it again.</source>
        <translation>在大多数 GPU 上这是非法地址，此后的每个 CUDA 调用也都会失败。改传 `d_A`，再运行一次。</translation>
    </message>
    <message>
        <source>Nothing is copied to the device</source>
        <translation>没有向设备拷贝数据</translation>
    </message>
    <message>
        <source>This kernel only writes, so it needs no input. Look at the launch&apos;s argument.</source>
        <translation>这个核函数只写不读，不需要输入。看看启动时传的参数。</translation>
    </message>
    <message>
        <source>The kernel is given host memory</source>
        <translation>传给核函数的是主机内存</translation>
    </message>
    <message>
        <source>Launches and errors</source>
        <translation>启动与错误</translation>
    </message>
    <message>
        <source>A launch does not wait</source>
        <translation>启动不会等待</translation>
    </message>
    <message>
        <source>The host is free long before the GPU has finished. `cudaDeviceSynchronize()` makes it wait, and so does a `cudaMemcpy` of the result.</source>
        <translation>GPU 还远没算完，主机就空闲了。`cudaDeviceSynchronize()` 能让它等待，用 `cudaMemcpy` 拷回结果时也会等待。</translation>
    </message>
    <message>
        <source>{kernel_time}</source>
        <translation>{kernel_time}</translation>
    </message>
    <message>
        <source>That is how long the GPU works. The host only has to queue the job.</source>
        <translation>这是 GPU 工作的时间。主机只需把任务放入队列。</translation>
    </message>
    <message>
        <source>{call}</source>
        <translation>{call}</translation>
    </message>
    <message>
        <source>What a kernel prints is kept in a buffer on the device, and reaches the screen when the host waits for the GPU. Press **Run program** to see the order of the lines.</source>
        <translation>核函数打印的内容先存放在设备的缓冲区中，等主机与 GPU 同步时才显示出来。点击**运行程序**，看看各行的顺序。</translation>
    </message>
    <message>
        <source>On a GPU, what may happen without `cudaDeviceSynchronize()`?</source>
        <translation>在 GPU 上，如果没有 `cudaDeviceSynchronize()`，可能会怎样？</translation>
    </message>
    <message>
        <source>`main` ends while the kernel is still queued. It is the commonest reason for a first program that prints nothing.</source>
        <translation>核函数还在排队，`main` 就结束了。初学者的第一个程序没有输出，多半是这个原因。</translation>
    </message>
    <message>
        <source>The threads&apos; lines never appear</source>
        <translation>线程打印的内容不会出现</translation>
    </message>
    <message>
        <source>The host&apos;s lines never appear</source>
        <translation>主机打印的内容不会出现</translation>
    </message>
    <message>
        <source>The host prints for itself, and needs nothing from the GPU.</source>
        <translation>主机自己就能打印，不依赖 GPU。</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>无法通过编译</translation>
    </message>
    <message>
        <source>It compiles with no warning, which is what makes this mistake hard to find.</source>
        <translation>它能编译，连警告都没有，所以这个错误才难找。</translation>
    </message>
    <message>
        <source>A refused launch</source>
        <translation>被拒绝的启动</translation>
    </message>
    <message>
        <source>A block may have at most {block_limit} threads. This launch asks for {block}, which is {block_threads}. GridLens tells you so. A GPU just skips the kernel, and your program goes on with whatever C held before.</source>
        <translation>一个线程块最多 {block_limit} 个线程。这次启动要的是 {block}，即 {block_threads} 个。GridLens 会告诉你，GPU 却只是跳过核函数，程序拿着 C 原来的内容继续运行。</translation>
    </message>
    <message>
        <source>Keep the size, and type a block that a GPU accepts.</source>
        <translation>尺寸不变，输入一个 GPU 能接受的线程块。</translation>
    </message>
    <message>
        <source>{now.block} is {now.block_threads} threads. The grid grows to cover the rest, so small blocks set no limit on the matrix.</source>
        <translation>{now.block} 是 {now.block_threads} 个线程。其余的靠加大网格来覆盖，所以线程块小并不限制矩阵的大小。</translation>
    </message>
    <message>
        <source>Leave Size alone. The limit is on the product of the block&apos;s sides.</source>
        <translation>不要改“尺寸”。上限针对的是线程块各维的乘积。</translation>
    </message>
    <message>
        <source>Runtime calls return an error code, but a launch returns nothing, so you have to ask. `cudaGetLastError()` says whether it was accepted. `cudaDeviceSynchronize()` waits, and says how it ran. **Run program** shows a refusal.</source>
        <translation>运行时函数会返回错误码，启动却没有返回值，所以得主动去问。`cudaGetLastError()` 告诉你启动是否被接受；`cudaDeviceSynchronize()` 等它结束，告诉你运行得如何。点击**运行程序**可看到一次被拒绝的启动。</translation>
    </message>
    <message>
        <source>A kernel writes to an illegal address. Which call is sure to report that?</source>
        <translation>核函数写了非法地址。哪个调用一定能报告这个错误？</translation>
    </message>
    <message>
        <source>A fault happens while the kernel runs, so only a call that waits is sure to see it. Check both after every launch, and check every other CUDA call too.</source>
        <translation>这类错误发生在核函数运行期间，只有会等待的调用才一定能发现。每次启动后两个都要检查，其他 CUDA 调用也都要检查。</translation>
    </message>
    <message>
        <source>`cudaGetLastError()`, straight after the launch</source>
        <translation>紧跟在启动之后的 `cudaGetLastError()`</translation>
    </message>
    <message>
        <source>By then the kernel may not even have started.</source>
        <translation>那时核函数可能还没开始运行。</translation>
    </message>
    <message>
        <source>`cudaDeviceSynchronize()`</source>
        <translation>`cudaDeviceSynchronize()`</translation>
    </message>
    <message>
        <source>The global index</source>
        <translation>全局索引</translation>
    </message>
    <message>
        <source>From threadIdx and blockIdx to a place in the data, in 1D, 2D and 3D.</source>
        <translation>在一维、二维和三维中，由 threadIdx 和 blockIdx 找到数据的位置。</translation>
    </message>
    <message>
        <source>One axis</source>
        <translation>一维</translation>
    </message>
    <message>
        <source>A loop over an array becomes one thread for each element. To find its own, a thread skips the blocks before it, `blockIdx.x * blockDim.x` elements, and then adds its place in its block, `threadIdx.x`.</source>
        <translation>遍历数组的循环变成了每个元素一个线程。线程先跳过前面的线程块，即 `blockIdx.x * blockDim.x` 个元素，再加上自己在块内的位置 `threadIdx.x`，就找到了自己的元素。</translation>
    </message>
    <message>
        <source>Blocks have {block} threads. What is `i` for thread {thread} of block {thread.block}?</source>
        <translation>每个线程块有 {block} 个线程。线程块 {thread.block} 的线程 {thread}，其 `i` 是多少？</translation>
    </message>
    <message>
        <source>{thread.block} whole blocks of {block} come first. Then count {thread} further.</source>
        <translation>前面有 {thread.block} 个完整的线程块，每块 {block} 个线程，再往后数 {thread} 个。</translation>
    </message>
    <message>
        <source>You have swapped the two. It is the block&apos;s index that is multiplied by the block&apos;s size.</source>
        <translation>两者弄反了。与线程块大小相乘的是线程块的索引。</translation>
    </message>
    <message>
        <source>Two axes</source>
        <translation>二维</translation>
    </message>
    <message>
        <source>For a matrix, use the same formula once for each axis. x gives the column, `ix`, and y gives the row, `iy`. Places are written (x,y), so the column comes first. Blocks here are {block}.</source>
        <translation>对于矩阵，每一维都用一次同样的公式：x 给出列号 `ix`，y 给出行号 `iy`。位置写作 (x,y)，先列后行。这里的线程块是 {block}。</translation>
    </message>
    <message>
        <source>Which cell of A does thread {thread} of block {thread.block} read?</source>
        <translation>线程块 {thread.block} 的线程 {thread} 读取 A 的哪个元素？</translation>
    </message>
    <message>
        <source>`{working.ix}` and `{working.iy}`: column {cell.A.x}, row {cell.A.y}.</source>
        <translation>`{working.ix}`，`{working.iy}`：第 {cell.A.x} 列，第 {cell.A.y} 行。</translation>
    </message>
    <message>
        <source>Across, skip {thread.block.x} × {block.x} columns and add {thread.x}. Down, skip {thread.block.y} × {block.y} rows and add {thread.y}.</source>
        <translation>横向跳过 {thread.block.x} × {block.x} 列，再加 {thread.x}；纵向跳过 {thread.block.y} × {block.y} 行，再加 {thread.y}。</translation>
    </message>
    <message>
        <source>The kernel and the matrix are the same, but blocks are now {block}, in a grid of {grid}. The formula needs no change, because it reads the block&apos;s size from `blockDim`.</source>
        <translation>核函数和矩阵都没变，但线程块改成了 {block}，网格是 {grid}。公式不用改，因为它从 `blockDim` 得到线程块的大小。</translation>
    </message>
    <message>
        <source>Which cell does thread {thread} of block {thread.block} read?</source>
        <translation>线程块 {thread.block} 的线程 {thread} 读取哪个元素？</translation>
    </message>
    <message>
        <source>`{working.ix}` and `{working.iy}`. Try other blocks: each cell always gets exactly one thread.</source>
        <translation>`{working.ix}`，`{working.iy}`。再试试别的线程块：每个元素总是恰好对应一个线程。</translation>
    </message>
    <message>
        <source>A block is {block.x} wide and {block.y} high. Find the corner of block {thread.block} first, then go {thread.x} across and {thread.y} down.</source>
        <translation>线程块宽 {block.x}、高 {block.y}。先找到线程块 {thread.block} 的左上角，再向右 {thread.x} 格、向下 {thread.y} 格。</translation>
    </message>
    <message>
        <source>Three axes</source>
        <translation>三维索引</translation>
    </message>
    <message>
        <source>A volume is a stack of slices, and z says which slice. The formula is the same a third time. The map lays the slices side by side.</source>
        <translation>三维数据由一层层叠成，z 表示哪一层。同样的公式再用第三次。映射图把各层并排画出。</translation>
    </message>
    <message>
        <source>Blocks are {block}. What is `iz` for thread {thread} of block {thread.block}?</source>
        <translation>线程块是 {block}。线程块 {thread.block} 的线程 {thread}，其 `iz` 是多少？</translation>
    </message>
    <message>
        <source>Only the last number of each triple matters: `threadIdx.z + blockIdx.z * blockDim.z`.</source>
        <translation>只看每组三个数中的最后一个：`threadIdx.z + blockIdx.z * blockDim.z`。</translation>
    </message>
    <message>
        <source>One number for every thread</source>
        <translation>每个线程一个编号</translation>
    </message>
    <message>
        <source>Thread {thread} of block {thread.block} is thread {thread.in_block} of block {thread.block_number}. Blocks are {block}. What is its `id`?</source>
        <translation>线程块 {thread.block} 的线程 {thread}，就是 {thread.block_number} 号块中的 {thread.in_block} 号线程。线程块是 {block}。它的 `id` 是多少？</translation>
    </message>
    <message>
        <source>`{working.id}`. The map writes this **thread number** as #{thread.number}.</source>
        <translation>`{working.id}`。映射图把这个**线程编号**写作 #{thread.number}。</translation>
    </message>
    <message>
        <source>Each block has {block_threads} threads, and {thread.block_number} blocks come before this one.</source>
        <translation>每个线程块有 {block_threads} 个线程，它前面有 {thread.block_number} 个线程块。</translation>
    </message>
    <message>
        <source>Matrices in memory</source>
        <translation>内存中的矩阵</translation>
    </message>
    <message>
        <source>Row-major and column-major, and a thread&apos;s number against its cell&apos;s index.</source>
        <translation>行优先与列优先，以及线程编号与元素索引的区别。</translation>
    </message>
    <message>
        <source>Memory is one long row</source>
        <translation>内存是长长的一行</translation>
    </message>
    <message>
        <source>Memory has no rows, only addresses. C and C++ store a matrix one row after another, which is called **row-major**. The strip under the map shows it. To reach a cell, skip the whole rows above it, then count along its own.</source>
        <translation>内存不分行，只有地址。C 和 C++ 把矩阵一行接一行地存放，称为**行优先**，映射图下方的长条画的就是它。要找到一个元素，先跳过它上面的各整行，再沿本行往后数。</translation>
    </message>
    <message>
        <source>You multiplied by the height. A row is as long as the matrix is wide.</source>
        <translation>你乘的是高度。一行的长度等于矩阵的宽度。</translation>
    </message>
    <message>
        <source>That skips whole columns. Here it is the rows that lie one after another.</source>
        <translation>这样跳过的是整列，而这里依次存放的是行。</translation>
    </message>
    <message>
        <source>Near and far neighbours</source>
        <translation>近邻与远邻</translation>
    </message>
    <message>
        <source>Cells that touch on the map need not touch in memory. The one to the right is the very next, but the one below is not. This will decide how fast your kernels run.</source>
        <translation>图上相邻的元素，在内存中未必相邻。右边的就是下一个，下面的却不是。这一点将决定核函数的快慢。</translation>
    </message>
    <message>
        <source>How many places apart in memory are a cell and the one below it?</source>
        <translation>一个元素与它正下方的元素，在内存中相隔多少个位置？</translation>
    </message>
    <message>
        <source>One whole row. In a real matrix that is thousands of cells.</source>
        <translation>整整一行。在实际的矩阵中，那是几千个元素。</translation>
    </message>
    <message>
        <source>Pick any cell, and take its [index] from that of the cell under it.</source>
        <translation>任选一个元素，用它下方元素的 [索引] 减去它的索引。</translation>
    </message>
    <message>
        <source>Column-major</source>
        <translation>列优先</translation>
    </message>
    <message>
        <source>Fortran, MATLAB and the cuBLAS library store one column after another instead, which is **column-major**. Hand such a library a row-major matrix, and it sees the transpose.</source>
        <translation>Fortran、MATLAB 和 cuBLAS 库则是一列接一列地存放，称为**列优先**。把行优先的矩阵交给这样的库，它看到的就是转置。</translation>
    </message>
    <message>
        <source>What index would column {cell.A.x}, row {cell.A.y} of this {size} matrix have in column-major order?</source>
        <translation>若按列优先存放，这个 {size} 矩阵第 {cell.A.x} 列、第 {cell.A.y} 行的元素，索引是多少？</translation>
    </message>
    <message>
        <source>{cell.A.x} whole columns of {size.y} come first, then {cell.A.y} more. In row-major order the same cell is [{index.A}].</source>
        <translation>前面有 {cell.A.x} 个整列，每列 {size.y} 个，再往后数 {cell.A.y} 个。按行优先，同一个元素是 [{index.A}]。</translation>
    </message>
    <message>
        <source>Skip {cell.A.x} columns, each {size.y} cells high, then count down {cell.A.y}.</source>
        <translation>跳过 {cell.A.x} 列，每列 {size.y} 个元素，再向下数 {cell.A.y} 个。</translation>
    </message>
    <message>
        <source>That is its row-major index, which the map shows. Use the second formula.</source>
        <translation>这是行优先的索引，也就是图上显示的。请用第二个公式。</translation>
    </message>
    <message>
        <source>Find thread #{thread.number} in the grid. Which cell of A does it read?</source>
        <translation>在网格中找到线程 #{thread.number}。它读取 A 的哪个元素？</translation>
    </message>
    <message>
        <source>Thread #{thread.number} reads A[{index.A}]. Index a matrix by `ix` and `iy`, and keep the thread&apos;s number for when any unique number will do.</source>
        <translation>线程 #{thread.number} 读取 A[{index.A}]。索引矩阵要用 `ix` 和 `iy`；只需要一个唯一的数时，才用线程编号。</translation>
    </message>
    <message>
        <source>It is not A[{thread.number}]. Point at #{thread.number} in the grid, and see which cell lights up.</source>
        <translation>不是 A[{thread.number}]。把鼠标移到网格中的 #{thread.number} 上，看看哪个元素亮了。</translation>
    </message>
    <message>
        <source>When they agree</source>
        <translation>两者何时一致</translation>
    </message>
    <message>
        <source>Keep the size. Find a block, still {block.y} high, that gives every thread the cell with its own number.</source>
        <translation>尺寸不变，找一个高度仍为 {block.y} 的线程块，使每个线程的编号都等于其元素的索引。</translation>
    </message>
    <message>
        <source>Make the block cover whole rows: how wide must it be?</source>
        <translation>让线程块覆盖整行：它该有多宽？</translation>
    </message>
    <message>
        <source>Guards and rounding up</source>
        <translation>边界检查与向上取整</translation>
    </message>
    <message>
        <source>What to do when the block does not divide the matrix.</source>
        <translation>矩阵不能被线程块整除时怎么办。</translation>
    </message>
    <message>
        <source>How many blocks?</source>
        <translation>需要多少个线程块？</translation>
    </message>
    <message>
        <source>How many blocks of {then.block} do {then.cells} elements need?</source>
        <translation>{then.cells} 个元素需要多少个大小为 {then.block} 的线程块？</translation>
    </message>
    <message>
        <source>Find the fewest blocks whose threads come to at least {then.cells}.</source>
        <translation>最少要几个线程块，线程总数才不少于 {then.cells}？</translation>
    </message>
    <message>
        <source>That is what `n / block` gives in C, and it leaves the last {then.cells % then.block} elements with no thread.</source>
        <translation>这是 C 语言中 `n / block` 的结果，最后 {then.cells % then.block} 个元素就没有线程了。</translation>
    </message>
    <message>
        <source>Cover the matrix</source>
        <translation>覆盖整个矩阵</translation>
    </message>
    <message>
        <source>This grid was worked out as size / block, which rounds down. So {found.never_written} cells of C, along the right and the bottom, are never written. A GPU would report no error at all.</source>
        <translation>这个网格是按 size / block 算的，向下取整了，于是 C 的右边和下边有 {found.never_written} 个元素从未写入。GPU 不会报任何错误。</translation>
    </message>
    <message>
        <source>Keep the size and the block. Type the smallest grid that covers C.</source>
        <translation>尺寸和线程块不变，输入能覆盖 C 的最小网格。</translation>
    </message>
    <message>
        <source>Each axis is rounded up on its own: {now.grid} blocks reach {now.grid.x * block.x} columns and {now.grid.y * block.y} rows.</source>
        <translation>每一维分别向上取整：{now.grid} 个线程块覆盖 {now.grid.x * block.x} 列、{now.grid.y * block.y} 行。</translation>
    </message>
    <message>
        <source>With size {size} and block {block}, round up {size.x} / {block.x} for x, and {size.y} / {block.y} for y.</source>
        <translation>尺寸为 {size}、线程块为 {block} 时，x 方向对 {size.x} / {block.x} 向上取整，y 方向对 {size.y} / {block.y} 向上取整。</translation>
    </message>
    <message>
        <source>Spare threads</source>
        <translation>多余的线程</translation>
    </message>
    <message>
        <source>Rounding up launches more threads than there are cells. The **guard**, `if (ix &lt; nx &amp;&amp; iy &lt; ny)`, makes the spare ones do nothing. The map draws them hatched, hanging over the edge.</source>
        <translation>向上取整后，线程比元素多。**边界检查** `if (ix &lt; nx &amp;&amp; iy &lt; ny)` 让多余的线程什么也不做。映射图用斜线画出它们，伸在边缘之外。</translation>
    </message>
    <message>
        <source>A is {size}, and the grid is {grid} blocks of {block}. How many threads are spare?</source>
        <translation>A 是 {size}，网格是 {grid}，线程块是 {block}。有多少个多余的线程？</translation>
    </message>
    <message>
        <source>Count all the threads, {blocks} blocks of {block_threads}, and take away the cells.</source>
        <translation>先算线程总数：{blocks} 块，每块 {block_threads} 个；再减去元素个数。</translation>
    </message>
    <message>
        <source>Guard each axis</source>
        <translation>每一维都要检查</translation>
    </message>
    <message>
        <source>It is tempting to test only the final index, with `if (idx &lt; nx * ny)`. Take thread {thread} of block {thread.block}. It has `ix` = {value.ix} and `iy` = {value.iy}, just past the right edge.</source>
        <translation>你也许想只检查最终的索引：`if (idx &lt; nx * ny)`。看看线程块 {thread.block} 的线程 {thread}：它的 `ix` = {value.ix}，`iy` = {value.iy}，刚好越过右边缘。</translation>
    </message>
    <message>
        <source>What would it do under that guard?</source>
        <translation>只有这个检查时，它会怎样？</translation>
    </message>
    <message>
        <source>Nothing: the guard stops it</source>
        <translation>什么也不做：检查拦下了它</translation>
    </message>
    <message>
        <source>Work out its index, `iy * nx + ix`. Is that less than {cells}?</source>
        <translation>算算它的索引 `iy * nx + ix`。小于 {cells} 吗？</translation>
    </message>
    <message>
        <source>Read past the end of A</source>
        <translation>读到 A 的末尾之后</translation>
    </message>
    <message>
        <source>Read the first cell of the next row</source>
        <translation>读取下一行的第一个元素</translation>
    </message>
    <message>
        <source>Write the guard</source>
        <translation>写出边界检查</translation>
    </message>
    <message>
        <source>2D grid, 2D blocks</source>
        <translation>二维网格，二维线程块</translation>
    </message>
    <message>
        <source>C = A + B can be shared out among threads in many ways, and all give the same C. In the first, blocks are tiles and each thread adds one cell.</source>
        <translation>C = A + B 可以用多种方式分给线程，得到的 C 都一样。第一种：每个线程块负责一个矩形分块，每个线程计算一个元素。</translation>
    </message>
    <message>
        <source>How many threads add this {size} matrix?</source>
        <translation>这个 {size} 的矩阵由多少个线程来相加？</translation>
    </message>
    <message>
        <source>One for each cell, in {blocks} blocks of {block}.</source>
        <translation>每个元素一个线程，分成 {blocks} 个 {block} 的线程块。</translation>
    </message>
    <message>
        <source>Each cell has a thread of its own, and none is spare.</source>
        <translation>每个元素都有自己的线程，也没有多余的线程。</translation>
    </message>
    <message>
        <source>1D grid, 1D blocks</source>
        <translation>一维网格，一维线程块</translation>
    </message>
    <message>
        <source>How many cells of C does each thread write?</source>
        <translation>每个线程写入 C 的多少个元素？</translation>
    </message>
    <message>
        <source>The loop runs once for each row, and the matrix is {size}, columns by rows.</source>
        <translation>循环每行执行一次，而矩阵是 {size}（列 × 行）。</translation>
    </message>
    <message>
        <source>2D grid, 1D blocks</source>
        <translation>二维网格，一维线程块</translation>
    </message>
    <message>
        <source>Which cell of C does thread {thread.x} of block {thread.block} write?</source>
        <translation>线程块 {thread.block} 的线程 {thread.x} 写入 C 的哪个元素？</translation>
    </message>
    <message>
        <source>`{working.ix}`, in row {value.iy}. `threadIdx.y` is 0 for every thread here, so it could not give the row.</source>
        <translation>`{working.ix}`，在第 {value.iy} 行。这里所有线程的 `threadIdx.y` 都是 0，不能用作行号。</translation>
    </message>
    <message>
        <source>The block&apos;s y is the row. For the column, skip {thread.block.x} × {block.x} and add {thread.x}.</source>
        <translation>线程块的 y 就是行号。求列号时，跳过 {thread.block.x} × {block.x}，再加 {thread.x}。</translation>
    </message>
    <message>
        <source>Which is slowest?</source>
        <translation>哪一种最慢？</translation>
    </message>
    <message>
        <source>On a matrix thousands of cells wide, which layout is slowest?</source>
        <translation>矩阵宽达几千个元素时，哪种布局最慢？</translation>
    </message>
    <message>
        <source>This has a thread for every cell, which is plenty. Which layout has the fewest?</source>
        <translation>它每个元素一个线程，已经足够多。哪种布局的线程最少？</translation>
    </message>
    <message>
        <source>A thread may well take several cells, if enough threads remain. In a **grid-stride loop** each takes a cell, then jumps ahead by the number of threads in the grid. Any grid then covers any size.</source>
        <translation>只要线程仍然够多，一个线程完全可以处理多个元素。在**网格跨步循环**中，线程每处理一个元素，就向前跳过整个网格的线程数。这样任何网格都能覆盖任何尺寸。</translation>
    </message>
    <message>
        <source>There are {blocks} blocks of {block}. Thread {thread} of block {thread.block} starts at C[{index.C}]. What is the index of its next cell?</source>
        <translation>有 {blocks} 个线程块，每块 {block} 个线程。线程块 {thread.block} 的线程 {thread} 从 C[{index.C}] 开始，它的下一个元素的索引是多少？</translation>
    </message>
    <message>
        <source>`{working.stride}`, so it writes {thread.writes} cells in all. On every round, neighbouring threads still have neighbouring cells.</source>
        <translation>`{working.stride}`，所以它一共写入 {thread.writes} 个元素。每一轮中，相邻线程访问的仍是相邻元素。</translation>
    </message>
    <message>
        <source>The stride is `blockDim.x * gridDim.x`. Add it to {index.C}.</source>
        <translation>步长是 `blockDim.x * gridDim.x`。把它加到 {index.C} 上。</translation>
    </message>
    <message>
        <source>That cell is the next thread&apos;s. This one jumps over the whole grid.</source>
        <translation>那是下一个线程的元素。这个线程要跳过整个网格。</translation>
    </message>
    <message>
        <source>Four at a time</source>
        <translation>一次四个</translation>
    </message>
    <message>
        <source>Another way is to load four neighbours in one instruction, as a `float4`. Its address must be a multiple of its size, so the width must divide by four.</source>
        <translation>另一种办法是用 `float4`，一条指令加载四个相邻元素。它的地址必须是其大小的倍数，所以宽度必须能被 4 整除。</translation>
    </message>
    <message>
        <source>This {size} add has {threads} threads. How many does it need with `float4`?</source>
        <translation>这个 {size} 的加法用了 {threads} 个线程。改用 `float4` 需要多少个？</translation>
    </message>
    <message>
        <source>Each writes {then.thread.writes} cells. On a large matrix, the wider loads take the add from {plain} to {wide}.</source>
        <translation>每个线程写入 {then.thread.writes} 个元素。在大矩阵上，更宽的加载使耗时从 {plain} 变为 {wide}。</translation>
    </message>
    <message>
        <source>Each thread now does the work of four.</source>
        <translation>现在一个线程做原来四个线程的事。</translation>
    </message>
    <message>
        <source>Warps and coalescing</source>
        <translation>线程束与合并访问</translation>
    </message>
    <message>
        <source>Threads move in groups, and memory comes in sectors.</source>
        <translation>线程成组执行，内存按扇区传输。</translation>
    </message>
    <message>
        <source>Threads go in warps</source>
        <translation>线程以线程束为单位执行</translation>
    </message>
    <message>
        <source>How many warps does a block of {then.block} need?</source>
        <translation>{then.block} 的线程块需要多少个线程束？</translation>
    </message>
    <message>
        <source>A warp never spans two blocks, so the last one runs with {then.block_warps * warp_size - then.block_threads} lanes empty. Make a block&apos;s threads a multiple of {warp_size}.</source>
        <translation>线程束不会跨越线程块，所以最后一个线程束有 {then.block_warps * warp_size - then.block_threads} 个通道空着。线程块的线程数应取 {warp_size} 的倍数。</translation>
    </message>
    <message>
        <source>It has {then.block_threads} threads. Divide by {warp_size}, and round up.</source>
        <translation>它有 {then.block_threads} 个线程。除以 {warp_size}，向上取整。</translation>
    </message>
    <message>
        <source>Memory comes in sectors</source>
        <translation>内存按扇区传输</translation>
    </message>
    <message>
        <source>When a warp reads, its lanes make one **request**. Memory answers in whole **sectors** of {sector_bytes} bytes, however little of each is wanted. Here a warp reads {warp_size} floats side by side, of {cell_bytes.A} bytes each.</source>
        <translation>线程束读取时，各通道合起来发出一次**请求**。内存总是返回完整的 {sector_bytes} 字节**扇区**，哪怕只用其中一点。这里一个线程束读取 {warp_size} 个相邻的 float，每个 {cell_bytes.A} 字节。</translation>
    </message>
    <message>
        <source>How many sectors does that request fetch?</source>
        <translation>这次请求取回多少个扇区？</translation>
    </message>
    <message>
        <source>The warp wants {warp_size * cell_bytes.A} bytes in one piece, and a sector holds {sector_bytes}.</source>
        <translation>线程束需要连续的 {warp_size * cell_bytes.A} 字节，一个扇区是 {sector_bytes} 字节。</translation>
    </message>
    <message>
        <source>Down a column</source>
        <translation>沿列访问</translation>
    </message>
    <message>
        <source>How many sectors does one request fetch then?</source>
        <translation>这时一次请求取回多少个扇区？</translation>
    </message>
    <message>
        <source>One for every lane: {then.load_sectors / load_sectors} times the traffic, of which {then.used_percent}% is used.</source>
        <translation>每个通道一个：访存量是原来的 {then.load_sectors / load_sectors} 倍，其中只用到 {then.used_percent}%。</translation>
    </message>
    <message>
        <source>A sector is {sector_bytes} bytes long. Can two of these lanes ever share one?</source>
        <translation>一个扇区长 {sector_bytes} 字节。这些通道中，有两个能共用一个扇区吗？</translation>
    </message>
    <message>
        <source>The warp wants as many bytes as before, but no two of its floats lie in the same sector.</source>
        <translation>线程束需要的字节数没变，但它的 float 没有两个在同一扇区里。</translation>
    </message>
    <message>
        <source>Waste nothing</source>
        <translation>一点也不浪费</translation>
    </message>
    <message>
        <source>Blocks of {block} use {used_percent}% of the bytes that they fetch. The map is now coloured by that cost, and Counters has the totals.</source>
        <translation>{block} 的线程块只用到所取字节的 {used_percent}%。映射图现在按这个代价着色，总数见“计数器”。</translation>
    </message>
    <message>
        <source>Keep the size and {block_threads} threads a block. Find a shape that wastes nothing.</source>
        <translation>保持尺寸不变，每块仍为 {block_threads} 个线程，找一个毫不浪费的形状。</translation>
    </message>
    <message>
        <source>{now.block} loads {now.load_sectors} sectors, where {block} loaded {load_sectors}. Let `threadIdx.x` run along memory, and make blocks wide.</source>
        <translation>{now.block} 加载 {now.load_sectors} 个扇区，而 {block} 要加载 {load_sectors} 个。让 `threadIdx.x` 顺着内存变化，并让线程块宽一些。</translation>
    </message>
    <message>
        <source>A sector holds {sector_bytes / cell_bytes.A} floats, so a block must be at least that wide. Its sides must multiply to {block_threads}.</source>
        <translation>一个扇区可放 {sector_bytes / cell_bytes.A} 个 float，线程块至少要这么宽。各维的乘积必须是 {block_threads}。</translation>
    </message>
    <message>
        <source>Transposing and shared memory</source>
        <translation>转置与共享内存</translation>
    </message>
    <message>
        <source>A tile that a block shares, its barrier and its banks.</source>
        <translation>线程块共用的分块，以及屏障和存储体。</translation>
    </message>
    <message>
        <source>The mirror cell</source>
        <translation>对称位置的元素</translation>
    </message>
    <message>
        <source>This kernel adds A to the **transpose** of B, which is B with its rows and columns exchanged.</source>
        <translation>这个核函数把 A 与 B 的**转置**相加。转置就是把行和列互换。</translation>
    </message>
    <message>
        <source>The marked thread writes C at column {cell.C.x}, row {cell.C.y}. Which cell of B does it read?</source>
        <translation>标出的线程写入 C 的第 {cell.C.x} 列、第 {cell.C.y} 行。它读取 B 的哪个元素？</translation>
    </message>
    <message>
        <source>`{working.mirror}`. As threads go along a row of C, they go down a column of B.</source>
        <translation>`{working.mirror}`。线程沿 C 的一行排开时，在 B 中就是沿一列向下。</translation>
    </message>
    <message>
        <source>Exchange the two: its column in B is its row in C.</source>
        <translation>把两者互换：它在 B 中的列号就是在 C 中的行号。</translation>
    </message>
    <message>
        <source>One side is always scattered</source>
        <translation>总有一边无法合并</translation>
    </message>
    <message>
        <source>With blocks of {block.x}×{block.y}, A and C are coalesced and B is scattered. The launch moves {before} sectors.</source>
        <translation>线程块为 {block.x}×{block.y} 时，A 和 C 是合并访问，B 是分散访问。这次启动共传输 {before} 个扇区。</translation>
    </message>
    <message>
        <source>What happens with blocks of {then.block}?</source>
        <translation>把线程块换成 {then.block} 会怎样？</translation>
    </message>
    <message>
        <source>That moves {after} sectors. A warp cannot run along a row of C and along a row of B at once.</source>
        <translation>这样要传输 {after} 个扇区。一个线程束不可能既沿着 C 的行，又沿着 B 的行。</translation>
    </message>
    <message>
        <source>All three are coalesced</source>
        <translation>三个都是合并访问</translation>
    </message>
    <message>
        <source>B&apos;s reads are, but see which way the lanes now run through A and C.</source>
        <translation>B 的读取合并了，但看看各通道现在怎样访问 A 和 C。</translation>
    </message>
    <message>
        <source>**Shared memory** is a small, fast store on the chip. Each block has its own. This block copies its part of B into a `__shared__` tile, along the rows. Then each thread takes its value out of the tile, down the columns.</source>
        <translation>**共享内存**是芯片上一块小而快的存储器，每个线程块各有一份。这里线程块先按行把 B 中自己的部分拷入 `__shared__` 分块，各线程再按列从分块中取值。</translation>
    </message>
    <message>
        <source>Why is `__syncthreads()` between the two?</source>
        <translation>两步之间为什么要有 `__syncthreads()`？</translation>
    </message>
    <message>
        <source>It is a **barrier**: no thread of the block passes until all have reached it. Without it, a thread could read a cell before it is filled, which is a **race**.</source>
        <translation>它是**屏障**：块内所有线程都到达之后才能继续。没有它，线程可能读到尚未填入的元素，这就是**数据竞争**。</translation>
    </message>
    <message>
        <source>A thread reads a cell that another one wrote</source>
        <translation>线程要读取别的线程写入的元素</translation>
    </message>
    <message>
        <source>To wait for the other blocks</source>
        <translation>为了等待其他线程块</translation>
    </message>
    <message>
        <source>It waits only for the threads of this block. Other blocks have tiles of their own.</source>
        <translation>它只等待本块的线程。其他线程块有自己的分块。</translation>
    </message>
    <message>
        <source>To copy the tile back to B</source>
        <translation>为了把分块拷回 B</translation>
    </message>
    <message>
        <source>It copies nothing, and the tile vanishes with its block. Who filled the cell that a thread reads?</source>
        <translation>它不拷贝任何东西，分块会随线程块一起消失。线程读的那个元素是谁填的？</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>Change the tile&apos;s declaration, so that a column is spread over all the banks.</source>
        <translation>修改分块的声明，让一列分散到所有存储体中。</translation>
    </message>
    <message>
        <source>With a spare column, each row starts one bank further on. The turns, called wavefronts, fall from {wavefronts} to {now.wavefronts}.</source>
        <translation>多出一列后，每行的起点依次后移一个存储体。轮流的次数称为波前，从 {wavefronts} 降到了 {now.wavefronts}。</translation>
    </message>
    <message>
        <source>Keep the launch. Make each row of the tile one float longer, and never use that float.</source>
        <translation>启动配置不变。给分块的每行多加一个 float，但不使用它。</translation>
    </message>
    <message>
        <source>The tile saves sectors, but costs a barrier and more instructions. And today&apos;s GPUs have large caches, which keep a scattered sector until a neighbouring warp wants the rest. With no tile, a large add takes {plain}.</source>
        <translation>分块省下了扇区，却多了一个屏障和一些指令。而且如今的 GPU 缓存很大，分散取回的扇区会留在缓存里，供相邻的线程束使用。不用分块时，大矩阵加法耗时 {plain}。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>Textbooks say so, and on older GPUs it was. On this one the cache had already saved most of the waste.</source>
        <translation>教科书是这么说的，在较老的 GPU 上也确实如此。但在这块 GPU 上，缓存已经消除了大部分浪费。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>Multiplying matrices</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>A row times a column</source>
        <translation>一行乘一列</translation>
    </message>
    <message>
        <source>In C = A × B, each cell of C is a row of A times a column of B, summed. The launch is that of the add, with one thread for each cell of C. Only the work of a thread has grown.</source>
        <translation>在 C = A × B 中，C 的每个元素是 A 的一行与 B 的一列对应相乘再求和。启动配置与加法相同，C 的每个元素一个线程，只是每个线程的工作变多了。</translation>
    </message>
    <message>
        <source>The matrices are {size}. How many cells does one thread read?</source>
        <translation>矩阵都是 {size}。一个线程读取多少个元素？</translation>
    </message>
    <message>
        <source>Row {cell.C.y} of A and column {cell.C.x} of B, as marked, to write one cell of C.</source>
        <translation>如图所示，读取 A 的第 {cell.C.y} 行和 B 的第 {cell.C.x} 列，只为写入 C 的一个元素。</translation>
    </message>
    <message>
        <source>Each round of the loop reads one cell of A and one of B, and there are {size.x} rounds.</source>
        <translation>循环每轮读取 A 和 B 各一个元素，共 {size.x} 轮。</translation>
    </message>
    <message>
        <source>That is the row of A. It reads a column of B too.</source>
        <translation>这只是 A 的一行。它还要读 B 的一列。</translation>
    </message>
    <message>
        <source>The same cells, over and over</source>
        <translation>同样的元素，读了又读</translation>
    </message>
    <message>
        <source>In an add, each input cell is read once. Here, all the threads in one row of C need the very same row of A, and each fetches it for itself.</source>
        <translation>加法中每个输入元素只读一次。而在这里，C 中同一行的所有线程都需要 A 的同一行，却各读各的。</translation>
    </message>
    <message>
        <source>How many times is each cell of A read?</source>
        <translation>A 的每个元素被读取多少次？</translation>
    </message>
    <message>
        <source>Once for each column of C. The launch makes {reads} reads of only {2 * cells} cells.</source>
        <translation>C 有多少列就读多少次。这次启动只涉及 {2 * cells} 个元素，却读了 {reads} 次。</translation>
    </message>
    <message>
        <source>Point at a cell of A: the inspector lists the threads that read it.</source>
        <translation>把鼠标移到 A 的一个元素上，右侧面板会列出读取它的线程。</translation>
    </message>
    <message>
        <source>Fetch once, share with the block</source>
        <translation>读一次，全块共用</translation>
    </message>
    <message>
        <source>A block can fetch a tile of A and a tile of B into shared memory, one cell of each by each thread. All its threads use them, and then move on to the next pair. With tiles of {then.block}, one fetch serves {then.block.x} threads.</source>
        <translation>线程块可以把 A 和 B 的各一个分块读入共享内存，每个线程各读一个元素。所有线程用完之后，再换下一对。分块为 {then.block} 时，读一次可供 {then.block.x} 个线程使用。</translation>
    </message>
    <message>
        <source>Without tiles there are {reads} reads of A and B. How many are there with them?</source>
        <translation>不分块时要读 A 和 B 共 {reads} 次。分块之后是多少次？</translation>
    </message>
    <message>
        <source>Each thread reads {then.thread.reads} cells from global memory, where it read {thread.reads}. A wider tile saves more.</source>
        <translation>每个线程从全局内存读取 {then.thread.reads} 个元素，原来是 {thread.reads} 个。分块越宽，省得越多。</translation>
    </message>
    <message>
        <source>Two barriers</source>
        <translation>两个屏障</translation>
    </message>
    <message>
        <source>One barrier makes the threads wait until the tiles are full. But the loop goes round, and here a quick thread can refill a tile while a slow one is still reading it. On a GPU that gives a wrong result only now and then.</source>
        <translation>一个屏障让线程等到分块填满。但循环还要继续，这里快的线程可能已在重填分块，慢的线程却还在读。在 GPU 上，这只会偶尔算错。</translation>
    </message>
    <message>
        <source>Add the missing `__syncthreads();`.</source>
        <translation>补上缺少的 `__syncthreads();`。</translation>
    </message>
    <message>
        <source>Fill, wait, use, wait. Every thread of the block must reach both barriers, which is why the guards are not around them.</source>
        <translation>填入、等待、使用、等待。块内每个线程都必须到达这两个屏障，所以不能把它们放进边界检查里。</translation>
    </message>
    <message>
        <source>Keep the launch. The barrier goes after the inner loop over `k`, and inside the loop over `k0`.</source>
        <translation>启动配置不变。屏障应放在内层的 `k` 循环之后、`k0` 循环之内。</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>差不多</translation>
    </message>
    <message>
        <source>The tiled kernel still makes two reads of shared memory for every multiplication. There is much left to save.</source>
        <translation>分块核函数每做一次乘法，仍要读两次共享内存，还有很大的改进余地。</translation>
    </message>
    <message>
        <source>Knowing your GPU</source>
        <translation>了解你的 GPU</translation>
    </message>
    <message>
        <source>Compute capability, nvcc -arch, limits and occupancy.</source>
        <translation>计算能力、nvcc -arch、硬件限制与占用率。</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>A GPU&apos;s **compute capability** is a version number, which says what instructions and limits it has. A T4 is {t4.capability}, and an RTX 3090 is {rtx3090.capability}. The H100 and the H200 are both {h100.capability}.</source>
        <translation>GPU 的**计算能力**是一个版本号，表示它支持哪些指令、有哪些限制。T4 是 {t4.capability}，RTX 3090 是 {rtx3090.capability}，H100 和 H200 都是 {h100.capability}。</translation>
    </message>
    <message>
        <source>So do those two take the same time over a large add?</source>
        <translation>那么后两者做大矩阵加法，耗时一样吗？</translation>
    </message>
    <message>
        <source>The H100 takes {first} and the H200 {second}, because its memory is faster. Compute capability is no measure of speed: a laptop&apos;s chip may have a higher one than a server&apos;s.</source>
        <translation>H100 耗时 {first}，H200 显存更快，耗时 {second}。计算能力不代表速度：笔记本芯片的计算能力可能比服务器的还高。</translation>
    </message>
    <message>
        <source>Yes: the same number means the same speed</source>
        <translation>一样：数字相同，速度就相同</translation>
    </message>
    <message>
        <source>The number says what a GPU can do. It says nothing of how many processors it has, or how fast its memory is.</source>
        <translation>这个数字表示 GPU 能做什么，与它有多少处理器、显存有多快无关。</translation>
    </message>
    <message>
        <source>Not necessarily</source>
        <translation>不一定</translation>
    </message>
    <message>
        <source>Compiling for it</source>
        <translation>为它编译</translation>
    </message>
    <message>
        <source>`-arch` names the capability, without its dot. The program gets machine code for that GPU, and also **PTX**, a portable form that the driver can compile for a later one. `-arch=native` picks the GPU that is present.</source>
        <translation>`-arch` 指定计算能力（去掉小数点）。程序中会有该 GPU 的机器码，还有 **PTX**：一种可移植的形式，驱动能把它编译给更新的 GPU。`-arch=native` 表示本机的 GPU。</translation>
    </message>
    <message>
        <source>That is for an RTX 3090. Where else does the program run?</source>
        <translation>这是为 RTX 3090 编译的。程序还能在哪里运行？</translation>
    </message>
    <message>
        <source>On a T4, which is {t4.capability}</source>
        <translation>计算能力为 {t4.capability} 的 T4</translation>
    </message>
    <message>
        <source>The T4 is older, and may lack instructions that this code uses.</source>
        <translation>T4 更旧，可能没有这段代码用到的指令。</translation>
    </message>
    <message>
        <source>On an H100, which is {h100.capability}</source>
        <translation>计算能力为 {h100.capability} 的 H100</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>硬件限制</translation>
    </message>
    <message>
        <source>A GPU is made of **streaming multiprocessors**, or SMs: an H100 has {h100.sms}. A block lives on one SM from start to end, so it must fit there. No GPU takes more than {block_limit} threads in a block. `gridlens devices` lists the other limits of yours.</source>
        <translation>GPU 由**流式多处理器**（SM）组成，H100 有 {h100.sms} 个。线程块自始至终驻留在一个 SM 上，所以必须放得下。任何 GPU 的线程块都不能超过 {block_limit} 个线程。`gridlens devices` 可列出你的 GPU 的其他限制。</translation>
    </message>
    <message>
        <source>What is the side of the largest square block?</source>
        <translation>最大的正方形线程块，边长是多少？</translation>
    </message>
    <message>
        <source>{then.block} is {then.block_threads} threads. The limit is on the product of the sides.</source>
        <translation>{then.block} 是 {then.block_threads} 个线程。上限针对的是各维的乘积。</translation>
    </message>
    <message>
        <source>Which number, times itself, is {block_limit}?</source>
        <translation>哪个数的平方是 {block_limit}？</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>An SM holds several blocks, and runs one warp while others wait for memory. **Occupancy** is the share of its places for warps that are filled. An SM of an H100 holds up to {h100.threads_per_sm} threads, but at most {then.h100.blocks_per_sm} blocks.</source>
        <translation>一个 SM 上驻留多个线程块，有的线程束等待内存时，它就运行别的。**占用率**是 SM 中线程束位置被占用的比例。H100 的一个 SM 最多容纳 {h100.threads_per_sm} 个线程，但线程块不能超过 {then.h100.blocks_per_sm} 个。</translation>
    </message>
    <message>
        <source>What is its occupancy with blocks of {then.block} threads, in per cent?</source>
        <translation>每块 {then.block} 个线程时，占用率是百分之几？</translation>
    </message>
    <message>
        <source>{then.h100.blocks_per_sm} blocks of {then.block} threads make how many? Compare that with {h100.threads_per_sm}.</source>
        <translation>{then.h100.blocks_per_sm} 个线程块，每块 {then.block} 个线程，一共多少个？再与 {h100.threads_per_sm} 比较。</translation>
    </message>
    <message>
        <source>Fill another GPU</source>
        <translation>占满另一块 GPU</translation>
    </message>
    <message>
        <source>Find a block that fills an SM of an RTX 3090.</source>
        <translation>找一个能占满 RTX 3090 的 SM 的线程块。</translation>
    </message>
    <message>
        <source>{now.rtx3090.blocks_per_sm} blocks of {now.block_threads} fill it. Registers and shared memory can run out first, too. Full occupancy is no promise of speed: start near {then.block_threads} threads, and measure.</source>
        <translation>{now.rtx3090.blocks_per_sm} 个 {now.block_threads} 线程的块正好占满。寄存器和共享内存也可能先用完。占用率满不等于快：从 {then.block_threads} 个线程左右开始，然后实测。</translation>
    </message>
    <message>
        <source>A block&apos;s threads should divide {rtx3090.threads_per_sm}, and not be so few that the SM runs out of places for blocks.</source>
        <translation>线程块的线程数应能整除 {rtx3090.threads_per_sm}，又不能太少，否则 SM 的驻留块数会先到上限。</translation>
    </message>
    <message>
        <source>Timing honestly</source>
        <translation>如实计时</translation>
    </message>
    <message>
        <source>Timers that mislead, the cost of copies, and when the CPU wins.</source>
        <translation>误导人的计时方法、拷贝的代价，以及 CPU 何时更快。</translation>
    </message>
    <message>
        <source>Time the work, not the call</source>
        <translation>要测计算，而不是调用</translation>
    </message>
    <message>
        <source>A program reads the clock, launches a large add, and reads the clock again. It reports {call}, where the CPU takes {cpu}: a speed-up of {cpu / call} times.</source>
        <translation>某程序读一次时钟，启动大矩阵加法，再读一次时钟。它测得 {call}，而 CPU 要 {cpu}：加速比高达 {cpu / call} 倍。</translation>
    </message>
    <message>
        <source>What has it measured?</source>
        <translation>它测到的是什么？</translation>
    </message>
    <message>
        <source>The kernel really takes {kernel_time}. Call `cudaDeviceSynchronize()` before you stop the clock, or let the GPU time itself with `cudaEventRecord`.</source>
        <translation>核函数实际耗时 {kernel_time}。停止计时前要调用 `cudaDeviceSynchronize()`，或用 `cudaEventRecord` 让 GPU 自己计时。</translation>
    </message>
    <message>
        <source>The kernel</source>
        <translation>核函数的耗时</translation>
    </message>
    <message>
        <source>A launch returns at once. Did anything make the host wait?</source>
        <translation>启动会立即返回。有什么让主机等待了吗？</translation>
    </message>
    <message>
        <source>Only putting the kernel in the queue</source>
        <translation>只是把核函数放入队列的时间</translation>
    </message>
    <message>
        <source>A kernel is loaded onto the GPU when it is first launched. For a small add, a host timer that waits gives {cold} the first time, and {warm} after that. Later launches vary a little too.</source>
        <translation>核函数在首次启动时才加载到 GPU 上。对于小矩阵加法，带同步的主机计时第一次测得 {cold}，之后是 {warm}。之后的各次也略有波动。</translation>
    </message>
    <message>
        <source>Which figure should a report give?</source>
        <translation>报告中应该写哪个数？</translation>
    </message>
    <message>
        <source>Give the spread too, and name the GPU. And check the result first: a kernel that is wrong, or was refused, can be very fast.</source>
        <translation>还要给出波动范围和 GPU 型号。并且先验证结果：算错的或被拒绝的核函数可以非常快。</translation>
    </message>
    <message>
        <source>The first launch</source>
        <translation>首次启动的耗时</translation>
    </message>
    <message>
        <source>That is {cold / warm} times too long, and is mostly loading.</source>
        <translation>这是实际的 {cold / warm} 倍，大部分是加载时间。</translation>
    </message>
    <message>
        <source>The mean of all launches</source>
        <translation>所有启动的平均值</translation>
    </message>
    <message>
        <source>The median of many, after a warm-up</source>
        <translation>预热后多次测量的中位数</translation>
    </message>
    <message>
        <source>Count the copies</source>
        <translation>把拷贝也算上</translation>
    </message>
    <message>
        <source>For a large add, the kernel takes {kernel_time} and all the CPU&apos;s cores take {cpu}. But A and B start in the host&apos;s memory, and C is wanted there.</source>
        <translation>对于大矩阵加法，核函数耗时 {kernel_time}，CPU 用上全部核心要 {cpu}。但 A 和 B 原本在主机内存中，C 也要送回那里。</translation>
    </message>
    <message>
        <source>With the copies counted, which is faster?</source>
        <translation>算上拷贝，哪个更快？</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Three matrices must cross the link to the GPU, which is far slower than either memory.</source>
        <translation>三个矩阵都要经过主机与 GPU 之间的总线，它比两边的内存都慢得多。</translation>
    </message>
    <message>
        <source>The CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Small jobs</source>
        <translation>小任务</translation>
    </message>
    <message>
        <source>Even with its data in place, a kernel takes some microseconds to start and end, however little it does. This add has only {cells} cells.</source>
        <translation>即使数据已经就位，不论计算多么少，核函数从启动到结束也要几微秒。这个加法只有 {cells} 个元素。</translation>
    </message>
    <message>
        <source>With no copies at all, which is faster?</source>
        <translation>完全不算拷贝，哪个更快？</translation>
    </message>
    <message>
        <source>One core of the CPU</source>
        <translation>CPU 的一个核心</translation>
    </message>
    <message>
        <source>The GPU, with a thread for every cell</source>
        <translation>GPU，每个元素一个线程</translation>
    </message>
    <message>
        <source>The CPU has finished before the GPU has started.</source>
        <translation>GPU 还没开始，CPU 就算完了。</translation>
    </message>
    <message>
        <source>When the GPU wins</source>
        <translation>GPU 何时更快</translation>
    </message>
    <message>
        <source>The GPU wins when there is much work for each byte that is copied. Double the side of a matmul, and there is four times as much to copy.</source>
        <translation>每拷贝一个字节都有大量计算可做时，GPU 才占优。矩阵乘法的边长加倍，拷贝量变为四倍。</translation>
    </message>
    <message>
        <source>How many times as much arithmetic is there?</source>
        <translation>计算量变为多少倍？</translation>
    </message>
    <message>
        <source>There are four times as many cells in C, and each one&apos;s row and column are twice as long.</source>
        <translation>C 的元素个数变为四倍，每个元素对应的行和列长度又都加倍。</translation>
    </message>
    <message>
        <source>A first CUDA lecture</source>
        <translation>CUDA 第一讲</translation>
    </message>
    <message>
        <source>From hello to honest timing.</source>
        <translation>从 hello 到如实计时。</translation>
    </message>
    <message>
        <source>hello&lt;&lt;&lt;{grid}, {block}&gt;&gt;&gt;();</source>
        <translation>hello&lt;&lt;&lt;{grid}, {block}&gt;&gt;&gt;();</translation>
    </message>
    <message>
        <source>dim3 grid({then.grid.x}, {then.grid.y}), block({then.block.x}, {then.block.y});
hello&lt;&lt;&lt;grid, block&gt;&gt;&gt;();</source>
        <translation>dim3 grid({then.grid.x}, {then.grid.y}), block({then.block.x}, {then.block.y});
hello&lt;&lt;&lt;grid, block&gt;&gt;&gt;();</translation>
    </message>
    <message>
        <source>            runs on   called from
__global__  device    the host, by a launch
__device__  device    device code
__host__    host      host code</source>
        <translation>__global__  在设备上执行，由主机启动
__device__  在设备上执行，由设备代码调用
__host__    在主机上执行，由主机代码调用</translation>
    </message>
    <message>
        <source>row-major      idx = iy * nx + ix
column-major   idx = ix * ny + iy</source>
        <translation>行优先   idx = iy * nx + ix
列优先   idx = ix * ny + iy</translation>
    </message>
    <message>
        <source>nvcc -arch=sm_{rtx3090.arch} add.cu -o add</source>
        <translation>nvcc -arch=sm_{rtx3090.arch} add.cu -o add</translation>
    </message>
    <message>
        <source>Here column {cell.A.x}, row {cell.A.y} is [{index.A}]. What is its index in a matrix {then.size.x} wide and {then.size.y} high?</source>
        <translation>这里第 {cell.A.x} 列、第 {cell.A.y} 行是 [{index.A}]。若矩阵宽 {then.size.x}、高 {then.size.y}，它的索引是多少？</translation>
    </message>
    <message>
        <source>`{then.working.idx}`. The row is multiplied by the width, `nx`.</source>
        <translation>`{then.working.idx}`。行号要乘以宽度 `nx`。</translation>
    </message>
    <message>
        <source>{cell.A.y} rows of {then.size.x} cells come first. Then count {cell.A.x} further.</source>
        <translation>前面有 {cell.A.y} 行，每行 {then.size.x} 个元素，再往后数 {cell.A.x} 个。</translation>
    </message>
    <message>
        <source>Which processor runs the `printf` in this kernel?</source>
        <translation>这个核函数里的 `printf` 由哪个处理器执行？</translation>
    </message>
    <message>
        <source>host               device
h_A = malloc(b)    cudaMalloc(&amp;d_A, b)
memset(h_A, 0, b)  cudaMemset(d_A, 0, b)
free(h_A)          cudaFree(d_A)</source>
        <translation>主机                设备
h_A = malloc(b)    cudaMalloc(&amp;d_A, b)
memset(h_A, 0, b)  cudaMemset(d_A, 0, b)
free(h_A)          cudaFree(d_A)</translation>
    </message>
    <message>
        <source>`{working.i}`. This is its **global index**. The inspector works it out for any thread that you point at.</source>
        <translation>`{working.i}`。这就是它的**全局索引**。把鼠标移到任一线程上，都能看到它的计算过程。</translation>
    </message>
    <message>
        <source>Thread number, cell index</source>
        <translation>线程编号与元素索引</translation>
    </message>
    <message>
        <source>Threads can also be spread along x alone. Each then takes a column of the matrix, and walks down it in a loop. That makes only {threads} threads.</source>
        <translation>线程也可以只沿 x 方向排列。这时每个线程负责矩阵的一列，用循环从上算到下，所以只有 {threads} 个线程。</translation>
    </message>
    <message>
        <source>Every layout does the same additions and moves the same bytes. But a GPU hides the wait for memory by switching to other threads, and an H100 has room for {h100.threads} at once.</source>
        <translation>各种布局做的加法一样多，搬运的字节也一样多。但 GPU 靠切换到其他线程来隐藏内存延迟，而 H100 能同时容纳 {h100.threads} 个线程。</translation>
    </message>
    <message>
        <source>Every byte that is fetched is used. Such a request is **coalesced**. The lower tab draws it, lane by lane.</source>
        <translation>取回的每个字节都用上了，这就是**合并访问**。下方的面板逐个通道画出了这次请求。</translation>
    </message>
    <message>
        <source>Always round up. In integers that is `(n + block - 1) / block`, here `({then.cells} + {then.block - 1}) / {then.block}`.</source>
        <translation>总是向上取整。用整数运算就是 `(n + block - 1) / block`，这里是 `({then.cells} + {then.block - 1}) / {then.block}`。</translation>
    </message>
    <message>
        <source>A launch is **asynchronous**: it puts the kernel in the GPU&apos;s queue and returns, and the host goes on to its next line. Adding two large matrices keeps the GPU busy for {kernel_time}.</source>
        <translation>启动是**异步**的：它把核函数放入 GPU 的队列就返回，主机接着执行下一行。两个大矩阵相加，GPU 要忙 {kernel_time}。</translation>
    </message>
    <message>
        <source>add2d&lt;&lt;&lt;grid, block&gt;&gt;&gt;(A, B, C, nx, ny);</source>
        <translation>add2d&lt;&lt;&lt;grid, block&gt;&gt;&gt;(A, B, C, nx, ny);</translation>
    </message>
    <message>
        <source>Its index is {value.iy * size.x + value.ix}, which is inside the array. It wraps round to the next row and takes another thread&apos;s cell. The map now shows a kernel with that guard.</source>
        <translation>它的索引是 {value.iy * size.x + value.ix}，仍在数组之内。它绕到了下一行，占了别的线程的元素。映射图现在显示的就是只有这个检查的核函数。</translation>
    </message>
    <message>
        <source>Here the guard is gone. The spare threads wrap into the next row, and those below the last row run past the end of A and C. A GPU seldom notices so small an overrun.</source>
        <translation>这里去掉了边界检查。多余的线程绕到下一行，最后一行之下的线程还越过了 A 和 C 的末尾。这么小的越界，GPU 很少能发现。</translation>
    </message>
    <message>
        <source>Keep the launch. With an `if`, test both `ix` against `nx` and `iy` against `ny`.</source>
        <translation>启动配置不变。用 `if` 同时比较 `ix` 与 `nx`、`iy` 与 `ny`。</translation>
    </message>
    <message>
        <source>A whole column, one cell after another. Press F7 to watch a block&apos;s threads go down together.</source>
        <translation>一整列，一个接一个。按 F7 看同一个线程块的线程一起向下推进。</translation>
    </message>
    <message>
        <source>You have now read a tiled matmul. On large matrices it takes {tiled}, where the plain kernel takes {plain}. `matmul-tuned` also keeps many cells of C in each thread&apos;s registers.</source>
        <translation>你已经读懂了分块矩阵乘法。在大矩阵上它耗时 {tiled}，而普通的核函数要 {plain}。`matmul-tuned` 还把 C 的许多元素放在每个线程的寄存器中。</translation>
    </message>
    <message>
        <source>How does that compare with the tiled kernel?</source>
        <translation>它与分块核函数相比如何？</translation>
    </message>
    <message>
        <source>It takes {tuned}, and NVIDIA&apos;s library, cuBLAS, takes {library}. Read the tuned kernel to learn, and call the library for real work.</source>
        <translation>它耗时 {tuned}，而 NVIDIA 的 cuBLAS 库耗时 {library}。学习时读调优的核函数，实际工作中请调用库。</translation>
    </message>
    <message>
        <source>About {tiled / tuned} times as fast</source>
        <translation>速度约为分块核函数的 {tiled / tuned} 倍</translation>
    </message>
    <message>
        <source>The largest block is not the best either. An SM of an RTX 3090 holds {rtx3090.threads_per_sm} threads, so one block of {block_threads} fills {rtx3090.occupancy}% and a second does not fit. The Occupancy tab now shows that GPU.</source>
        <translation>线程块也不是越大越好。RTX 3090 的一个 SM 容纳 {rtx3090.threads_per_sm} 个线程，一个 {block_threads} 线程的块占了 {rtx3090.occupancy}%，第二个就放不下了。“占用率”现在显示的就是这块 GPU。</translation>
    </message>
    <message>
        <source>A first course</source>
        <translation>入门课程</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Tuned for speed</source>
        <translation>性能调优版</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>并行模式</translation>
    </message>
    <message>
        <source>One thread takes the mean of 3x3 pixels, or of fewer at an edge.</source>
        <translation>每个线程求 3x3 个像素的平均值，边缘处的像素则少一些。</translation>
    </message>
    <message>
        <source>Convolve, through a tile with a halo</source>
        <translation>卷积：使用带光晕区的分块</translation>
    </message>
    <message>
        <source>A block loads its cells and the ring around them, then applies a 3x3 filter.</source>
        <translation>线程块加载自己的元素和周围的一圈，再应用 3x3 的滤波器。</translation>
    </message>
    <message>
        <source>Turn a picture grey</source>
        <translation>图像灰度化</translation>
    </message>
    <message>
        <source>One thread reads a pixel&apos;s red, green and blue, and writes one grey level.</source>
        <translation>每个线程读取一个像素的红、绿、蓝，写出一个灰度值。</translation>
    </message>
    <message>
        <source>Count values in bins</source>
        <translation>直方图统计</translation>
    </message>
    <message>
        <source>A block counts in shared memory with atomics, then adds its bins to the result.</source>
        <translation>线程块先用原子操作在共享内存中计数，再把各桶的计数加到结果上。</translation>
    </message>
    <message>
        <source>Sum a vector, as a tree</source>
        <translation>向量求和：树形归约</translation>
    </message>
    <message>
        <source>A block adds pairs, then pairs of pairs. Its warps diverge.</source>
        <translation>线程块先两两相加，再把所得的和两两相加。其中的线程束会发生分支发散。</translation>
    </message>
    <message>
        <source>Prefix sum</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>Each cell becomes the sum of the cells up to it, within one block.</source>
        <translation>在一个线程块内，每个元素变为从开头到它为止的和。</translation>
    </message>
    <message>
        <source>Softmax of each row</source>
        <translation>逐行求 softmax</translation>
    </message>
    <message>
        <source>One block finds a row&apos;s largest cell, then its sum, then each cell&apos;s share.</source>
        <translation>每个线程块先求一行的最大值，再求和，最后求每个元素的占比。</translation>
    </message>
    <message>
        <source>Work out the column from threadIdx.x and blockIdx.x, and the row from their .y values. Row iy starts iy * nx cells into memory.</source>
        <translation>用 .x 分量算出列号，用 .y 分量算出行号。第 iy 行从内存中第 iy * nx 个元素开始。</translation>
    </message>
    <message>
        <source>Index A and C by the row and the column. Index B by the column only.</source>
        <translation>A 和 C 用完整的索引，B 只用列号。</translation>
    </message>
    <message>
        <source>Many threads may read one cell, as a whole column does here. But only one thread may write each cell.</source>
        <translation>多个线程可以读同一个元素，这里一整列线程都是如此。只有写入才需要由一个线程独占。</translation>
    </message>
    <message>
        <source>To index any axis, multiply by the lengths of the axes before it: (iz * ny + iy) * nx + ix.</source>
        <translation>每一维的下标都要乘上它之前各维的长度：(iz * ny + iy) * nx + ix。</translation>
    </message>
    <message>
        <source>A thread that is past n puts 0 in the shared array. It must not return, since the barriers wait for it. Then halve the number of adding threads each round, with __syncthreads() between rounds.</source>
        <translation>超出 n 的线程往共享数组里写 0。它不能提前返回，因为屏障要等它。然后每轮把做加法的线程减半，两轮之间调用 __syncthreads()。</translation>
    </message>
    <message>
        <source>This kernel negates a matrix correctly, but the threads of a warp touch cells that are far apart in memory. Keep the result, and make neighbouring threads touch neighbouring cells. The blocks are square.</source>
        <translation>这个核函数能正确地给矩阵取负，但同一线程束的线程访问的元素在内存中相隔很远。请保持结果不变，让相邻线程访问相邻元素。线程块是正方形的。</translation>
    </message>
    <message>
        <source>A warp is made of threads that follow each other in threadIdx.x. Should that move along a row or down a column? The Counters tab shows how many sectors are fetched.</source>
        <translation>线程束由 threadIdx.x 连续的线程组成。它该沿着行走，还是沿着列走？下方的“计数器”显示了扇区数。</translation>
    </message>
    <message>
        <source>When a thread reads a neighbouring cell, check that the neighbour exists too.</source>
        <translation>线程读取相邻元素时，还要检查那个元素是否存在。</translation>
    </message>
    <message>
        <source>A thread&apos;s index is threadIdx.x plus the number of threads in the blocks before its own. The last block may have more threads than there are cells left.</source>
        <translation>线程的位置等于它在块内的位置，加上前面所有线程块的线程数。最后一块可能有多余的线程。</translation>
    </message>
    <message>
        <source>A tile with a halo</source>
        <translation>带光晕区的分块</translation>
    </message>
    <message>
        <source>C[i] is the sum of the five cells from A[i - 2] to A[i + 2]. A cell outside A counts as 0. Each block must load the cells that it needs only once, into the tile. A block has from 4 to 256 threads.</source>
        <translation>C[i] 是从 A[i - 2] 到 A[i + 2] 这五个元素的和，A 之外的元素按 0 计。每个线程块须把所需的元素加载到分块中，且只加载一次。每块有 4 到 256 个线程。</translation>
    </message>
    <message>
        <source>Thread t loads its own cell into tile[t + 2]. The first two threads also load the two cells before the block&apos;s, and the two after them. Wait, then add five cells of the tile.</source>
        <translation>线程 t 把自己的元素加载到 tile[t + 2]。前两个线程再加载本块之前的两个元素和之后的两个元素。等待之后，把分块中的五个元素相加。</translation>
    </message>
    <message>
        <source>The extra cells at a tile&apos;s edges are its halo. They belong to the neighbouring blocks, which load them too: blocks cannot read each other&apos;s shared memory.</source>
        <translation>分块边缘多出的元素叫作光晕区。它们属于相邻的线程块，那些块也会加载它们，因为线程块读不到别的块的共享内存。</translation>
    </message>
    <message>
        <source>The largest of all</source>
        <translation>求最大值</translation>
    </message>
    <message>
        <source>Put the largest of the n numbers of A in top[0], which starts at 0. No number is negative. Each block may use only one atomic on global memory. A block is a power of two, up to 256.</source>
        <translation>把 A 的 n 个数中的最大值写入 top[0]，它的初值为 0。这些数都不是负数。每个线程块只能对全局内存做一次原子操作。每块的线程数是 2 的幂，最多 256。</translation>
    </message>
    <message>
        <source>Find the block&apos;s largest number with a tree in shared memory, using max in place of +. Then one thread calls atomicMax(&amp;top[0], part[0]).</source>
        <translation>在共享内存中用树形归约求出本块的最大值，把 + 换成 max 即可。然后由一个线程调用 atomicMax(&amp;top[0], part[0])。</translation>
    </message>
    <message>
        <source>Any operation whose order does not matter can be a tree. A barrier joins the threads of one block, and an atomic joins the blocks.</source>
        <translation>凡是与顺序无关的运算都能用树形归约。块内的线程靠屏障协作，块与块之间靠原子操作汇总。</translation>
    </message>
    <message>
        <source>When several threads must update one cell, atomics make them take turns.</source>
        <translation>元素无法由一个线程独占时，原子操作能让各线程轮流写入。</translation>
    </message>
    <message>
        <source>Keep the warps together</source>
        <translation>减少分支发散</translation>
    </message>
    <message>
        <source>This kernel sums each block&apos;s cells correctly. But the threads that add are spread over all the warps, so every warp runs with most of its lanes idle. Keep the result, and let the threads that add be neighbours. A block is a power of two, up to 256.</source>
        <translation>这个核函数能正确求出每个线程块的元素之和。但做加法的线程分散在所有线程束中，每个线程束的大部分通道都空闲。请保持结果不变，让做加法的线程彼此相邻。每块的线程数是 2 的幂，最多 256。</translation>
    </message>
    <message>
        <source>Start with a gap of half the block, and halve it each round. The threads with t &lt; gap add the cell that is one gap further on.</source>
        <translation>间隔从线程块长度的一半开始，每轮减半。满足 t &lt; gap 的线程加上向后相隔一个间隔的元素。</translation>
    </message>
    <message>
        <source>Both trees do the same additions. In this one, a whole warp is either busy or idle until fewer than 32 threads are left, and an idle warp skips the work.</source>
        <translation>两棵树做的加法一样多。在这棵树里，只要剩下的线程不少于 32 个，线程束就要么全忙、要么全闲，而空闲的线程束会直接跳过。</translation>
    </message>
    <message>
        <source>Give each thread one cell of the output. The output&apos;s size sets the grid and the guard, and the input&apos;s size limits the reads.</source>
        <translation>让每个线程负责输出的一个元素。输出的尺寸决定网格和边界检查，输入的尺寸限定读取范围。</translation>
    </message>
    <message>
        <source>Mirror a colour picture</source>
        <translation>彩色图像镜像</translation>
    </message>
    <message>
        <source>Write the picture into out with left and right exchanged. It has nx columns and ny rows of pixels. A pixel is three bytes side by side: red, green and blue. Give each thread one pixel.</source>
        <translation>把图像左右翻转后写入 out。图像有 nx 列、ny 行像素。每个像素是相邻的三个字节：红、绿、蓝。每个线程处理一个像素。</translation>
    </message>
    <message>
        <source>Pixel p starts at byte 3 * p. Column ix takes the pixel of column nx - 1 - ix. Its three bytes keep their order.</source>
        <translation>像素 p 从第 3 * p 个字节开始。第 ix 列取第 nx - 1 - ix 列的像素，三个字节的顺序不变。</translation>
    </message>
    <message>
        <source>A thread&apos;s place counts pixels, and an index counts bytes. Reversing the bytes of a row would also exchange red and blue.</source>
        <translation>线程的位置按像素计，索引按字节计。如果把一行的字节整个倒过来，红色和蓝色也会互换。</translation>
    </message>
    <message>
        <source>Running totals</source>
        <translation>累计求和</translation>
    </message>
    <message>
        <source>C[i] is the sum of the cells from A[0] to A[i]. There is one block, of up to 256 threads, and n is at most its length. Each thread may load only one cell of A.</source>
        <translation>C[i] 是从 A[0] 到 A[i] 的和。只有一个线程块，最多 256 个线程，n 不超过线程数。每个线程只能加载 A 的一个元素。</translation>
    </message>
    <message>
        <source>Load A into part. Then, for a gap of 1, 2, 4 and so on, each thread adds the cell that is one gap to its left. Read that cell, wait, write, and wait again.</source>
        <translation>把 A 加载到 part 中。然后间隔依次取 1、2、4……，每个线程加上左边相隔一个间隔的元素。先读，等待，再写，再等待。</translation>
    </message>
    <message>
        <source>This is a prefix sum, or scan. A loop that looks sequential takes only 8 rounds for 256 cells.</source>
        <translation>这就是前缀和，也叫扫描。看似只能串行的循环，256 个元素只需 8 轮。</translation>
    </message>
    <message>
        <source>Count in private bins</source>
        <translation>用私有的桶计数</translation>
    </message>
    <message>
        <source>A holds n whole numbers, none of them negative. Count how many end in each digit, in the ten counts, which start at 0. Each block must count in shared memory first, and then add its totals to the counts. A block has at least 10 threads.</source>
        <translation>A 中有 n 个非负整数。统计以每个数字结尾的各有多少个，写入十个初值为 0 的计数。每个线程块须先在共享内存中计数，再把小计加到这些计数上。每块至少有 10 个线程。</translation>
    </message>
    <message>
        <source>Three stages, with a barrier between them: ten threads set own to 0; every thread adds 1 to its bin with atomicAdd; ten threads add own to counts with atomicAdd.</source>
        <translation>分三步，每两步之间有一个屏障：十个线程把 own 清为 0；每个线程用 atomicAdd 给自己的桶加 1；十个线程用 atomicAdd 把 own 加到 counts 上。</translation>
    </message>
    <message>
        <source>Shared memory does not start at 0, and it too needs atomics. In return, a block sends ten additions to global memory, however many threads it has.</source>
        <translation>共享内存的初值不是 0，而且同样需要原子操作。好处是，线程块不论有多少线程，都只向全局内存做十次加法。</translation>
    </message>
    <message>
        <source>The last cell is n - 1, not n. Do not use the number of threads: the grid may be longer than the vector.</source>
        <translation>最后一个元素的索引是 n - 1，不是 n。网格可能比向量长，所以网格的长度在这里用不上。</translation>
    </message>
    <message>
        <source>Add up in a local variable that starts at 0, and write C once at the end. Do not add to C itself: it does not start at 0.</source>
        <translation>在初值为 0 的局部变量中累加，最后只写一次 C。不要直接往 C 上累加：它的初值不是 0。</translation>
    </message>
    <message>
        <source>One thread can work through a whole row. The local sum lives in a register, so only the result goes to memory.</source>
        <translation>一个线程可以负责一整行。局部的和放在寄存器里，只有最终结果才写入内存。</translation>
    </message>
    <message>
        <source>Libraries call this SAXPY. Working in place is safe here because only one thread uses each cell.</source>
        <translation>函数库把这个运算叫作 SAXPY。每个元素只归一个线程，所以原地计算是安全的。</translation>
    </message>
    <message>
        <source>Each matrix is indexed by its own width. A test on a square matrix would not show a wrong width.</source>
        <translation>每个矩阵都要用自己的宽度来索引。只用方阵测试就发现不了这个差别。</translation>
    </message>
    <message>
        <source>The host only asks for the launch. Here a simulator runs the kernel, so you need no GPU. The line that it printed is under Output.</source>
        <translation>主机只负责发起启动。这里由模拟器充当设备，所以不需要 GPU。打印的那一行在“输出”中。</translation>
    </message>
    <message>
        <source>{then.blocks} blocks of {then.block_threads} threads, and each thread prints one line. The kernel has no loop: the launch does the repeating.</source>
        <translation>{then.blocks} 个线程块，每块 {then.block_threads} 个线程，每个线程打印一行。核函数里没有循环，重复是启动带来的。</translation>
    </message>
    <message>
        <source>So a block must not depend on another block having run. Tick **Shuffle** under the map to see another order that a GPU might choose.</source>
        <translation>所以任何线程块都不能假定别的块已经运行过。勾选映射图下方的**打乱顺序**，看看另一种同样正确的顺序。</translation>
    </message>
    <message>
        <source>A **qualifier** before a function says where it runs, and who may call it. With no qualifier it is `__host__`.</source>
        <translation>函数前的限定符决定它在哪里执行、谁可以调用。不写限定符就是 `__host__`。</translation>
    </message>
    <message>
        <source>A kernel needs a helper, `square(x)`. Which qualifier does it need?</source>
        <translation>核函数需要一个辅助函数 `square(x)`。该加哪个限定符？</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不加限定符</translation>
    </message>
    <message>
        <source>This kernel calls a function that has no qualifier, so it does not compile. The source is in an editor: type in it, and the picture follows.</source>
        <translation>这个核函数调用了一个没有限定符的函数，所以无法编译。源代码可以直接编辑，图会随之更新。</translation>
    </message>
    <message>
        <source>A kernel&apos;s return type is always `void`. This launch has {threads} threads, and the host does not wait for them, so there is no single value to return, and no caller waiting for one.</source>
        <translation>核函数的返回类型只能是 `void`。这次启动有 {threads} 个线程，主机又不等它们，既没有唯一的值可返回，也没有谁来接收。</translation>
    </message>
    <message>
        <source>That variable is in the host&apos;s memory. On most systems a kernel cannot reach it.</source>
        <translation>那个变量在主机内存中。在大多数系统上，核函数访问不到它。</translation>
    </message>
    <message>
        <source>To `h_A`, from `d_A`. The highlighted call, which copies in, has them the other way round.</source>
        <translation>目标是 `h_A`，源是 `d_A`。高亮的那次调用是拷入，两者的顺序正好相反。</translation>
    </message>
    <message>
        <source>Host and device pointers have the same type, so the compiler cannot tell when you mix them up. This program mixes them up. Press **Run program**, and look at the marked row.</source>
        <translation>主机指针和设备指针类型相同，弄混了编译器也发现不了。这个程序就弄混了。点击**运行程序**，看看被标出的那一行。</translation>
    </message>
    <message>
        <source>A launch does not wait, and reports no error unless you ask for it.</source>
        <translation>启动不会等待；不主动查询，它也不会报告错误。</translation>
    </message>
    <message>
        <source>How long does the host spend on the launch line?</source>
        <translation>启动语句会占用主机多久？</translation>
    </message>
    <message>
        <source>Wait before the program ends</source>
        <translation>退出之前要等待</translation>
    </message>
    <message>
        <source>Two checks after a launch</source>
        <translation>启动之后的两次检查</translation>
    </message>
    <message>
        <source>Another block size</source>
        <translation>换一种线程块尺寸</translation>
    </message>
    <message>
        <source>`{working.iz}`. Each axis is worked out alone, without using the other axes.</source>
        <translation>`{working.iz}`。每一维单独计算，与其他维无关。</translation>
    </message>
    <message>
        <source>Sometimes a thread needs one number of its own, whatever the shapes. Number the blocks along x first, then y, then z. Number the threads within a block in the same way. Then it is the one-axis formula again: block × threads in a block + thread.</source>
        <translation>有时不论形状如何，线程都需要一个唯一的编号。先给线程块编号，x 变化最快；块内的线程也照此编号。这就又回到了一维的公式：块号 × 每块线程数 + 块内编号。</translation>
    </message>
    <message>
        <source>Threads are numbered block by block, and cells row by row. A 2D block covers pieces of several rows, so a thread&apos;s number is not its cell&apos;s index. The map writes a thread&apos;s number with # and a cell&apos;s index in [ ].</source>
        <translation>线程按块编号，元素按行编号。二维线程块覆盖好几行中的各一段，两种顺序就不一致了。映射图用 # 表示线程编号，用 [ ] 表示元素索引。</translation>
    </message>
    <message>
        <source>The two orders can be made to match. Look at the colours of the memory strip under the map: with blocks of {block}, each block&apos;s cells lie in {block.y} separate pieces.</source>
        <translation>两种顺序也可以一致。看看映射图下方内存条带的颜色：线程块为 {block} 时，每块的元素分散成 {block.y} 段。</translation>
    </message>
    <message>
        <source>A block as wide as the matrix covers whole rows, so it is one piece of memory. Do not rely on this: it stops being true when the matrix is wider than a block.</source>
        <translation>与矩阵同宽的线程块覆盖整行，对应一段连续的内存。但这只是巧合，矩阵一变大就不成立了。</translation>
    </message>
    <message>
        <source>{blocks} blocks of {block} cover these {cells} elements exactly. Real sizes seldom divide so evenly, and a launch cannot have part of a block.</source>
        <translation>{blocks} 个线程块，每块 {block} 个线程，恰好覆盖这 {cells} 个元素。实际的数据很少这么凑巧，而线程块又不能只启动半个。</translation>
    </message>
    <message>
        <source>{threads} threads for {cells} cells. On a large matrix only the edge has spare threads, so they cost almost nothing.</source>
        <translation>{threads} 个线程对应 {cells} 个元素。矩阵很大时，多余的线程只是窄窄的一条边，几乎没有开销。</translation>
    </message>
    <message>
        <source>The guard does prevent that. Where in A does its index land?</source>
        <translation>这一点检查倒是能防住。它的索引落在 A 的什么位置？</translation>
    </message>
    <message>
        <source>Put a guard before the highlighted line.</source>
        <translation>在高亮的那一行之前加上边界检查。</translation>
    </message>
    <message>
        <source>Each of the {now.cells} cells is written once, and {now.idle} threads do nothing. With a rounded-up grid and a guard, any block works for any size.</source>
        <translation>{now.cells} 个元素各写一次，{now.idle} 个线程空闲。向上取整再加边界检查，任何线程块都能适用于任何尺寸。</translation>
    </message>
    <message>
        <source>Ways to divide an addition among threads</source>
        <translation>加法的几种划分方式</translation>
    </message>
    <message>
        <source>Three layouts for one add, and several cells for each thread.</source>
        <translation>同一个加法的三种线程布局，以及一个线程处理多个元素。</translation>
    </message>
    <message>
        <source>The third layout is back to one cell for each thread, but each block is a piece of one row, {block} threads long. So the row is simply `blockIdx.y`.</source>
        <translation>第三种布局又是每个线程一个元素，但每个线程块是一行中的一段，长 {block} 个线程，所以行号就是 `blockIdx.y`。</translation>
    </message>
    <message>
        <source>One thread for each column leaves most of the GPU empty. It takes {columns}, against {tiles} and {rows} with one thread for each cell.</source>
        <translation>每列一个线程，GPU 的大部分都空着。它耗时 {columns}，而每个元素一个线程只要 {tiles} 和 {rows}。</translation>
    </message>
    <message>
        <source>One thread for each cell, in 2D blocks</source>
        <translation>每个元素一个线程，二维线程块</translation>
    </message>
    <message>
        <source>It starts millions of threads, but threads are cheap on a GPU. The danger is having too few.</source>
        <translation>它要启动几百万个线程，但 GPU 上的线程很廉价，怕的是太少。</translation>
    </message>
    <message>
        <source>One thread for each column</source>
        <translation>每列一个线程</translation>
    </message>
    <message>
        <source>One thread for each cell, in 1D blocks</source>
        <translation>每个元素一个线程，一维线程块</translation>
    </message>
    <message>
        <source>Several cells for each thread</source>
        <translation>一个线程处理多个元素</translation>
    </message>
    <message>
        <source>The GPU cuts each block into **warps** of {warp_size} threads, counting along x first. A warp&apos;s threads, its **lanes**, run each instruction together. These blocks of {block} have {block_warps} warps each.</source>
        <translation>GPU 按 x 优先的顺序，把线程块每 {warp_size} 个线程划为一个**线程束**。束内的线程称为**通道**，它们一起执行每条指令。这些 {block} 的线程块各有 {block_warps} 个线程束。</translation>
    </message>
    <message>
        <source>Now make the block tall and narrow: {then.block}. The kernel and its result stay the same, but a warp&apos;s lanes go down a column, {size.x * cell_bytes.A} bytes apart in memory.</source>
        <translation>现在把线程块竖起来，变成 {then.block}。核函数和结果都不变，但线程束的各通道沿一列排开，在内存中彼此相隔 {size.x * cell_bytes.A} 字节。</translation>
    </message>
    <message>
        <source>B is coalesced, and A and C are scattered</source>
        <translation>B 合并了，A 和 C 却分散了</translation>
    </message>
    <message>
        <source>Transpose in shared memory</source>
        <translation>在共享内存中转置</translation>
    </message>
    <message>
        <source>Shared memory is split into {warp_size} **banks**. Consecutive floats lie in consecutive banks, and a bank gives one value at a time. In a tile {warp_size} floats wide, a whole column lies in one bank, so a warp that reads it has to take turns: a **bank conflict**.</source>
        <translation>共享内存按字轮流分配到 {warp_size} 个**存储体**中，每个存储体一次只能提供一个字。分块宽 {warp_size} 个 float 时，一整列都落在同一个存储体里，线程束读它只能轮流进行，这就是**存储体冲突**。</translation>
    </message>
    <message>
        <source>Is the tile faster?</source>
        <translation>分块划算吗？</translation>
    </message>
    <message>
        <source>With this tile, and one cell for each thread, is it faster?</source>
        <translation>用上这个分块，每个线程一个元素，会更快吗？</translation>
    </message>
    <message>
        <source>It takes {tiled}. The tile helps once each thread moves several cells: `add-transposed-tuned` takes {tuned}. Counters suggest what to try, and only a timer says whether it worked.</source>
        <translation>它耗时 {tiled}。每个线程处理多个元素时，分块才划算：`add-transposed-tuned` 耗时 {tuned}。计数器提示该试什么，是否奏效只有计时才知道。</translation>
    </message>
    <message>
        <source>From one thread for each cell to a tiled multiplication.</source>
        <translation>从每个线程一个元素，到分块矩阵乘法。</translation>
    </message>
    <message>
        <source>A cell that {then.block.x} threads each fetched is now fetched once. So divide by {then.block.x}.</source>
        <translation>原来 {then.block.x} 个线程各读一次，现在一共只读一次。做个除法。</translation>
    </message>
    <message>
        <source>How fast it can get</source>
        <translation>还能快多少</translation>
    </message>
    <message>
        <source>Through PTX it runs on newer GPUs, but never on older ones. On the T4 each launch fails with &quot;no kernel image is available&quot;, which you see only if you check.</source>
        <translation>借助 PTX 能在更新的 GPU 上运行，更旧的却不行。在 T4 上，每次启动都会失败并报“no kernel image is available”，不检查就看不到。</translation>
    </message>
    <message>
        <source>The SM reaches its limit on blocks before its limit on threads. Starting so many small blocks also takes time: a very large add takes {small}, against {good} with blocks of {block}.</source>
        <translation>线程数还没到上限，块数先到了。这么小的线程块分派起来也慢：特大矩阵的加法耗时 {small}，而用 {block} 的线程块只要 {good}。</translation>
    </message>
    <message>
        <source>The first launch is slow</source>
        <translation>首次启动很慢</translation>
    </message>
    <message>
        <source>The first one, or any other slow one, would raise the mean.</source>
        <translation>首次启动或任何一次偶然的卡顿，都会拉高平均值。</translation>
    </message>
    <message>
        <source>With the copies, the GPU takes {trip}, or {trip / cpu} times as long. An add does too little with each byte to repay moving it. Keep data on the GPU through many kernels.</source>
        <translation>GPU 的全过程耗时 {trip}，是 CPU 的 {trip / cpu} 倍。加法对每个字节做的计算太少，抵不上搬运的代价。应让数据留在 GPU 上，连续供多个核函数使用。</translation>
    </message>
    <message>
        <source>It takes {cpu}, and the kernel {kernel_time}. That least time is the flat left end of the GPU&apos;s line in the chart.</source>
        <translation>它耗时 {cpu}，核函数要 {kernel_time}。这个下限就是 GPU 曲线左端平坦的那一段。</translation>
    </message>
    <message>
        <source>So the arithmetic grows faster than the copies. A large multiplication takes {trip} with them, against {cpu} for the CPU&apos;s best library. **Measure** times your own computer in place of that one.</source>
        <translation>所以计算量比拷贝量增长得快。大矩阵乘法算上拷贝耗时 {trip}，而 CPU 上最好的库要 {cpu}。点击**测量**，可换成你自己电脑的耗时。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Pixels and their channels; a neighbourhood and its edges.</source>
        <translation>像素及其颜色分量；邻域与边缘。</translation>
    </message>
    <message>
        <source>Three bytes for each pixel</source>
        <translation>每个像素三个字节</translation>
    </message>
    <message>
        <source>A picture is a matrix of **pixels**, and each thread takes one. A grey pixel is one byte. A colour pixel is three bytes side by side, called **channels**: red, green and blue.</source>
        <translation>图像是由**像素**组成的矩阵，每个线程处理一个像素。灰度像素占一个字节。彩色像素是相邻的三个字节，称为**颜色分量**：红、绿、蓝。</translation>
    </message>
    <message>
        <source>A thread has pixel number {index.out}. At which index of `rgb` is its red byte?</source>
        <translation>某个线程负责第 {index.out} 号像素。它的红色字节在 `rgb` 中的索引是多少？</translation>
    </message>
    <message>
        <source>Green and blue come next. This pixel is on the red sail: its red is {value.r}, its green {value.g} and its blue {value.b}, which gives the grey {value_of.out}.</source>
        <translation>绿色和蓝色紧随其后。这个像素在红帆上：红为 {value.r}，绿为 {value.g}，蓝为 {value.b}，得到的灰度是 {value_of.out}。</translation>
    </message>
    <message>
        <source>There are {index.out} pixels before it, and each takes three bytes.</source>
        <translation>它前面有 {index.out} 个像素，每个占三个字节。</translation>
    </message>
    <message>
        <source>That is its index in the grey picture. In `rgb`, each pixel before it takes three bytes.</source>
        <translation>那是它在灰度图中的索引。在 `rgb` 中，它前面的每个像素都占三个字节。</translation>
    </message>
    <message>
        <source>A pixel and its neighbours</source>
        <translation>像素和它的邻居</translation>
    </message>
    <message>
        <source>A blur replaces each pixel by the mean of the square around it. A kernel that reads a fixed pattern of neighbours like this is called a **stencil**. Each thread still writes only one pixel.</source>
        <translation>模糊就是把每个像素换成它周围方形区域的平均值。像这样按固定模式读取邻居的核函数叫作**模板计算**。每个线程仍然只写一个像素。</translation>
    </message>
    <message>
        <source>How many pixels does a thread in the middle of the picture read?</source>
        <translation>位于图像中部的线程要读多少个像素？</translation>
    </message>
    <message>
        <source>Its own, and those around it. The result goes to a second picture. If it went back into the first, a thread could read a neighbour that is already blurred.</source>
        <translation>它自己的像素，加上周围的一圈。结果写入另一幅图像。如果写回原图，线程就可能读到已经模糊过的邻居。</translation>
    </message>
    <message>
        <source>Each of the two loops runs three times, and one is inside the other.</source>
        <translation>两层循环各执行三次，一层套在另一层里面。</translation>
    </message>
    <message>
        <source>Those are its neighbours. It reads its own pixel too.</source>
        <translation>那只是它的邻居。它还要读自己的像素。</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>在边缘处</translation>
    </message>
    <message>
        <source>A pixel at the edge has neighbours missing. This kernel skips them, and divides by the number that it found. Other kernels count them as black, or repeat the nearest pixel.</source>
        <translation>边缘上的像素缺少一些邻居。这个核函数跳过它们，再除以实际找到的个数。别的核函数会把它们当作黑色，或重复最近的像素。</translation>
    </message>
    <message>
        <source>How many pixels does the thread in the top left corner read?</source>
        <translation>左上角的线程要读多少个像素？</translation>
    </message>
    <message>
        <source>It has no row above it and no column to its left. So a stencil needs two guards: one for the thread&apos;s own pixel, and one for each neighbour.</source>
        <translation>它上方没有行，左边也没有列。所以模板计算需要两种边界检查：一种针对线程自己的像素，一种针对每个邻居。</translation>
    </message>
    <message>
        <source>Count its own pixel, and the neighbours that are inside the picture.</source>
        <translation>数一数它自己的像素，以及仍在图像内的邻居。</translation>
    </message>
    <message>
        <source>Each pixel is read many times</source>
        <translation>每个像素被读多次</translation>
    </message>
    <message>
        <source>Now look from the input&apos;s side. The squares of neighbouring threads overlap, and each thread fetches its own square from global memory.</source>
        <translation>现在从输入的角度看。相邻线程的方形区域互相重叠，而每个线程都各自从全局内存读取。</translation>
    </message>
    <message>
        <source>How many threads read one pixel in the middle of the input?</source>
        <translation>输入中部的一个像素会被多少个线程读取？</translation>
    </message>
    <message>
        <source>The map now colours each cell by how often it is read. The launch makes {reads} reads of only {cells} pixels. The next lesson lets a block share them.</source>
        <translation>映射图现在按读取次数给元素着色。只有 {cells} 个像素，这次启动却读了 {reads} 次。下一课会让线程块共享它们。</translation>
    </message>
    <message>
        <source>A pixel is read by its own thread, and by the thread of each of its neighbours.</source>
        <translation>读取一个像素的，有它自己的线程，还有它每个邻居的线程。</translation>
    </message>
    <message>
        <source>Tiles and halos</source>
        <translation>分块与光晕区</translation>
    </message>
    <message>
        <source>A filter in constant memory, and the extra cells that a tile needs.</source>
        <translation>常量内存中的滤波器，以及分块额外需要的元素。</translation>
    </message>
    <message>
        <source>A filter</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>A **convolution** multiplies each neighbour by a weight, and adds the products. The weights are its **filter**. This one is in `__constant__` memory, which kernels can only read. That is fast when all the lanes of a warp read the same address.</source>
        <translation>**卷积**把每个邻居乘以一个权重，再把乘积相加。这些权重就是**滤波器**。这里的滤波器放在 `__constant__` 内存中，核函数只能读不能写。当线程束的所有通道读同一个地址时，这种内存很快。</translation>
    </message>
    <message>
        <source>Every cell of A is 1. What does the marked thread write to C?</source>
        <translation>A 的每个元素都是 1。标出的线程会向 C 写入什么？</translation>
    </message>
    <message>
        <source>The sum of the weights. The cells at the edge get less, because this kernel counts a cell outside A as 0.</source>
        <translation>就是各权重之和。边缘的元素小一些，因为这个核函数把 A 之外的元素按 0 计。</translation>
    </message>
    <message>
        <source>Each product is a weight times 1. Add up the nine weights at the top of the source.</source>
        <translation>每个乘积都是权重乘以 1。把源代码开头的九个权重加起来。</translation>
    </message>
    <message>
        <source>The halo</source>
        <translation>光晕区</translation>
    </message>
    <message>
        <source>Each block first copies the cells that it needs into a tile in shared memory. It writes {block} cells of C. But the threads at its border also need the ring of cells just outside: the **halo**.</source>
        <translation>每个线程块先把所需的元素拷贝到共享内存的分块中。它写 C 的 {block} 个元素，但边上的线程还需要紧挨在外面的一圈元素，这就是**光晕区**。</translation>
    </message>
    <message>
        <source>How many cells of A does the block in the middle read?</source>
        <translation>正中间的线程块要读 A 的多少个元素？</translation>
    </message>
    <message>
        <source>{block_threads} of its own, and {block_reads.A - block_threads} in the halo. The block is now selected: see how much further it reaches in A than in C.</source>
        <translation>自己的 {block_threads} 个，加上光晕区的 {block_reads.A - block_threads} 个。现在选中了这个线程块：看看它在 A 中的范围比在 C 中大多少。</translation>
    </message>
    <message>
        <source>The ring adds one cell on each side. So the tile is two cells wider and two cells higher than the block.</source>
        <translation>这一圈在每条边上多出一个元素，所以分块比线程块宽两格、高两格。</translation>
    </message>
    <message>
        <source>Those are its own cells. Add the ring around them.</source>
        <translation>那是它自己的元素。再加上周围的一圈。</translation>
    </message>
    <message>
        <source>That is the halo alone. The block reads its own cells too.</source>
        <translation>那只是光晕区。线程块还要读自己的元素。</translation>
    </message>
    <message>
        <source>Halos overlap</source>
        <translation>光晕区互相重叠</translation>
    </message>
    <message>
        <source>A block cannot read another block&apos;s shared memory. So a cell that is in one block&apos;s halo is loaded by that block, and again by the block that it belongs to.</source>
        <translation>线程块读不到别的块的共享内存。所以，某块光晕区中的元素由该块加载一次，它所属的块还会再加载一次。</translation>
    </message>
    <message>
        <source>Take a cell at a corner where blocks meet. How many blocks load it?</source>
        <translation>取几个线程块交汇处角上的一个元素。有多少个线程块会加载它？</translation>
    </message>
    <message>
        <source>The map now shows how often each cell is read. The cells inside a block are read once. With no tile, nearly every cell would be read nine times.</source>
        <translation>映射图现在显示每个元素被读的次数。线程块内部的元素只读一次。如果不用分块，几乎每个元素都要读九次。</translation>
    </message>
    <message>
        <source>Its own block, and each other block that touches that corner.</source>
        <translation>它所属的线程块，以及与那个角相接的其他各块。</translation>
    </message>
    <message>
        <source>Make the halo matter less</source>
        <translation>减小光晕区的影响</translation>
    </message>
    <message>
        <source>With blocks of {block}, each cell is loaded {reads / cells} times on average. A block&apos;s own cells grow with its area, but its halo grows only with its sides.</source>
        <translation>线程块为 {block} 时，每个元素平均被加载 {reads / cells} 次。线程块自己的元素随面积增长，光晕区却只随边长增长。</translation>
    </message>
    <message>
        <source>Keep the size. Find a block with which cells are loaded under {limit} times on average.</source>
        <translation>保持尺寸不变。找一种线程块，使每个元素的平均加载次数低于 {limit}。</translation>
    </message>
    <message>
        <source>With {now.block} it is {now.reads / now.cells} times. A square tile has the smallest halo for its area. A larger filter needs a wider halo.</source>
        <translation>用 {now.block} 时是 {now.reads / now.cells} 次。面积相同时，正方形分块的光晕区最小。滤波器越大，光晕区就越宽。</translation>
    </message>
    <message>
        <source>Make the block larger on both axes.</source>
        <translation>把线程块的两个维度都加大。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分支发散</translation>
    </message>
    <message>
        <source>What a warp does when its lanes take different branches.</source>
        <translation>各通道走不同分支时，线程束会怎么做。</translation>
    </message>
    <message>
        <source>A warp at the edge</source>
        <translation>边缘上的线程束</translation>
    </message>
    <message>
        <source>The lanes of a warp run each instruction together. If they disagree at an `if`, the warp runs one branch while the other lanes wait, and then the other branch. This is **divergence**.</source>
        <translation>线程束的各通道一起执行每条指令。如果它们在 `if` 处意见不一，线程束就先执行一个分支，让其余通道等待，再执行另一个分支。这就是**分支发散**。</translation>
    </message>
    <message>
        <source>There are {cells} cells, and {blocks * block_warps} warps of {warp_size} threads. How many warps diverge at the guard?</source>
        <translation>共有 {cells} 个元素、{blocks * block_warps} 个线程束，每束 {warp_size} 个线程。有多少个线程束在边界检查处发散？</translation>
    </message>
    <message>
        <source>Only the warp that has the end of the vector inside it. A warp whose lanes all pass the guard, or all fail it, does not diverge.</source>
        <translation>只有包含向量末尾的那个线程束。所有通道都通过检查、或都不通过的线程束不会发散。</translation>
    </message>
    <message>
        <source>A warp diverges only if some of its lanes have a cell and others do not.</source>
        <translation>只有一部分通道有元素、另一部分没有时，线程束才会发散。</translation>
    </message>
    <message>
        <source>In the last warp, every lane fails the guard. They all agree, so it does not diverge.</source>
        <translation>最后一个线程束的所有通道都通不过检查。它们意见一致，所以不发散。</translation>
    </message>
    <message>
        <source>The edge of a picture</source>
        <translation>图像的边缘</translation>
    </message>
    <message>
        <source>This picture is {size}, and blocks are {block}. So a warp covers {warp_size / block.x} rows of its block. The blocks on the right reach past the edge of the picture.</source>
        <translation>这幅图像是 {size}，线程块是 {block}，所以一个线程束覆盖块中的 {warp_size / block.x} 行。右侧的线程块超出了图像的边缘。</translation>
    </message>
    <message>
        <source>How many warps have some lanes inside the picture and some outside?</source>
        <translation>有多少个线程束，一部分通道在图像内，另一部分在图像外？</translation>
    </message>
    <message>
        <source>That is {divergent_warps} of {blocks * block_warps} warps. The bottom edge adds none, since it falls between two warps. In a large picture, few warps are at an edge, so a guard costs little.</source>
        <translation>{blocks * block_warps} 个线程束中有 {divergent_warps} 个。下边缘恰好落在两个线程束之间，所以不造成发散。图像很大时，处在边缘的线程束很少，边界检查的开销也就很小。</translation>
    </message>
    <message>
        <source>The right edge is {size.y} rows high, and each warp along it covers {warp_size / block.x} of them.</source>
        <translation>右边缘高 {size.y} 行，沿着它的每个线程束覆盖其中的 {warp_size / block.x} 行。</translation>
    </message>
    <message>
        <source>Let whole warps agree</source>
        <translation>让整个线程束保持一致</translation>
    </message>
    <message>
        <source>Divergence depends on where the warps lie, as well as on the code. The map colours the warps that diverge.</source>
        <translation>是否发散不只取决于代码，还取决于线程束的位置。映射图给发散的线程束上了色。</translation>
    </message>
    <message>
        <source>Keep the size. Find a block of at least {warp_size} threads with which no warp diverges.</source>
        <translation>保持尺寸不变。找一种至少有 {warp_size} 个线程的线程块，使所有线程束都不发散。</translation>
    </message>
    <message>
        <source>With {now.block}, every warp lies wholly inside the picture or wholly outside. But do not choose a narrow block only for this: a warp should also read along a row.</source>
        <translation>用 {now.block} 时，每个线程束要么全在图像内，要么全在图像外。但不要只为这一点就选很窄的线程块：线程束还应当沿着行读取。</translation>
    </message>
    <message>
        <source>Try a block whose width divides {size.x} and whose height divides {size.y}.</source>
        <translation>试试宽度能整除 {size.x}、高度能整除 {size.y} 的线程块。</translation>
    </message>
    <message>
        <source>A branch in every warp</source>
        <translation>每个线程束里都有分支</translation>
    </message>
    <message>
        <source>Here even threads do one job and odd threads another. So all {divergent_warps} warps run both branches, each time with half their lanes waiting.</source>
        <translation>这里偶数号线程做一件事，奇数号线程做另一件。于是全部 {divergent_warps} 个线程束都要执行两个分支，每次都有一半通道在等待。</translation>
    </message>
    <message>
        <source>Suppose that any thread may do either job. What condition shares the jobs equally, with no divergence?</source>
        <translation>假设任何线程做哪件事都可以。哪个条件能平分两件事，又不造成发散？</translation>
    </message>
    <message>
        <source>Now the condition is the same in all the lanes of a warp, and {then.divergent_warps} warps diverge. Different warps can take different branches at no cost.</source>
        <translation>现在同一线程束所有通道的条件都相同，发散的线程束为 {then.divergent_warps} 个。不同的线程束走不同的分支，没有额外开销。</translation>
    </message>
    <message>
        <source>`i % {2} == 1`</source>
        <translation>`i % {2} == 1`</translation>
    </message>
    <message>
        <source>That exchanges the jobs, but neighbouring lanes still disagree.</source>
        <translation>这只是把两件事对调，相邻的通道仍然不一致。</translation>
    </message>
    <message>
        <source>`i / {warp_size} % {2} == 0`</source>
        <translation>`i / {warp_size} % {2} == 0`</translation>
    </message>
    <message>
        <source>`i % {warp_size} &lt; {warp_size / 2}`</source>
        <translation>`i % {warp_size} &lt; {warp_size / 2}`</translation>
    </message>
    <message>
        <source>That splits every warp into two halves, and the halves disagree.</source>
        <translation>这会把每个线程束分成两半，而两半并不一致。</translation>
    </message>
    <message>
        <source>Reductions</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Summing as a tree, prefix sums, and softmax.</source>
        <translation>树形求和、前缀和与 softmax。</translation>
    </message>
    <message>
        <source>A sum as a tree</source>
        <translation>树形求和</translation>
    </message>
    <message>
        <source>A **reduction** turns many values into one, such as their sum. One thread would add them one after another. A block adds pairs all at once, then pairs of those sums, and so on.</source>
        <translation>**归约**把许多值合成一个，比如求和。一个线程只能逐个相加；线程块则同时两两相加，再把所得的和两两相加，依此类推。</translation>
    </message>
    <message>
        <source>How many rounds does it take to sum {cells} values?</source>
        <translation>对 {cells} 个值求和需要几轮？</translation>
    </message>
    <message>
        <source>Each round halves the number of values, so twice as many values take only one more round. The arrows show where the sum, {value_of.sums}, came from.</source>
        <translation>每一轮都使值的个数减半，所以值的个数翻倍只多需要一轮。箭头显示了总和 {value_of.sums} 的来源。</translation>
    </message>
    <message>
        <source>Halve {cells} again and again, until one is left. Count the halvings.</source>
        <translation>把 {cells} 不断减半，直到只剩一个。数一数减半了几次。</translation>
    </message>
    <message>
        <source>That is the number of additions. Many of them happen in the same round.</source>
        <translation>那是加法的次数。其中很多次是在同一轮里进行的。</translation>
    </message>
    <message>
        <source>Wait after each round</source>
        <translation>每轮之后都要等待</translation>
    </message>
    <message>
        <source>Each round reads sums that other threads wrote in the round before. This kernel does not wait for them, so a fast warp can read a sum that a slow warp has not written yet.</source>
        <translation>每一轮都要读其他线程在上一轮写下的和。这个核函数没有等它们，所以快的线程束可能读到慢的线程束还没写的和。</translation>
    </message>
    <message>
        <source>The barrier is outside the `if`, because every thread of the block must reach it.</source>
        <translation>屏障在 `if` 之外，因为块内的每个线程都必须到达它。</translation>
    </message>
    <message>
        <source>Keep the launch. Put it at the end of the loop&apos;s body, after the closing brace of the `if`.</source>
        <translation>保持启动配置不变。把它放在循环体的末尾，`if` 的右花括号之后。</translation>
    </message>
    <message>
        <source>Keep the busy threads together</source>
        <translation>让干活的线程挨在一起</translation>
    </message>
    <message>
        <source>In this tree, the threads that add lie ever further apart. So all {divergent_warps} warps diverge, and each runs the addition for a few lanes. `reduce` instead lets the lower half of the threads add the upper half&apos;s values.</source>
        <translation>在这棵树里，做加法的线程相隔越来越远。于是全部 {divergent_warps} 个线程束都发散，每个都只为少数几个通道执行加法。`reduce` 则让前一半线程加上后一半的值。</translation>
    </message>
    <message>
        <source>How many warps diverge in `reduce`?</source>
        <translation>`reduce` 中有多少个线程束发散？</translation>
    </message>
    <message>
        <source>And only at the end, when one thread writes the sum. Before that, the busy threads fill whole warps. Requests to shared memory fall from {shared_requests} to {then.shared_requests}, also because the last warp adds in registers, with **shuffles**.</source>
        <translation>而且只在最后由一个线程写出总和时才发散。在那之前，干活的线程总是填满整个线程束。共享内存请求从 {shared_requests} 次降到 {then.shared_requests} 次，这也是因为最后一个线程束用**洗牌指令**在寄存器中相加。</translation>
    </message>
    <message>
        <source>All of them: it has an `if` too</source>
        <translation>全部：它也有 `if`</translation>
    </message>
    <message>
        <source>An `if` causes divergence only when the lanes of one warp disagree. Which warps have `t &lt; half`?</source>
        <translation>只有同一线程束的通道不一致时，`if` 才造成发散。哪些线程束满足 `t &lt; half`？</translation>
    </message>
    <message>
        <source>Only the first warp</source>
        <translation>只有第一个线程束</translation>
    </message>
    <message>
        <source>Keep every partial sum</source>
        <translation>保留每个部分和</translation>
    </message>
    <message>
        <source>A **prefix sum**, or **scan**, gives each cell the sum of all the cells up to it. In each round, a thread adds the value that is one gap to its left, and then the gap doubles.</source>
        <translation>**前缀和**也叫**扫描**，它让每个元素得到从开头到它为止的和。每一轮，线程加上左边相隔一个间隔的值，然后间隔翻倍。</translation>
    </message>
    <message>
        <source>A counts up from 1, so A[{index.A}] is {value_of.A}. What is C[{index.C}]?</source>
        <translation>A 从 1 开始递增，所以 A[{index.A}] 是 {value_of.A}。C[{index.C}] 是多少？</translation>
    </message>
    <message>
        <source>The arrows show how it was made. A round has two barriers here: all the threads must read before any of them writes.</source>
        <translation>箭头显示了它是怎么算出来的。这里每轮有两个屏障：所有线程都读完之后，才能有线程去写。</translation>
    </message>
    <message>
        <source>Add up the numbers from 1 to {value_of.A}.</source>
        <translation>把从 1 到 {value_of.A} 的数加起来。</translation>
    </message>
    <message>
        <source>Two reductions in one kernel</source>
        <translation>一个核函数里的两次归约</translation>
    </message>
    <message>
        <source>**Softmax** turns each row into shares that add up to 1. One block takes one row. It finds the row&apos;s largest cell with one tree, and the sum of the exponentials with another.</source>
        <translation>**Softmax** 把每一行变成总和为 1 的各个占比。每个线程块处理一行：用一棵树求出该行的最大值，再用另一棵树求出各指数之和。</translation>
    </message>
    <message>
        <source>On how many cells of A does one cell of C depend?</source>
        <translation>C 的一个元素依赖于 A 的多少个元素？</translation>
    </message>
    <message>
        <source>On its whole row, as the arrows show. That is why one block takes the row: only the threads of one block can share memory and wait for each other.</source>
        <translation>依赖它所在的一整行，如箭头所示。所以一行要交给一个线程块：只有同一块的线程才能共享内存、互相等待。</translation>
    </message>
    <message>
        <source>Each cell is divided by a sum. Which cells go into that sum?</source>
        <translation>每个元素都要除以一个和。哪些元素参与了这个和？</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Many threads, one cell: a histogram and its private bins.</source>
        <translation>多个线程更新一个元素：直方图及其私有的桶。</translation>
    </message>
    <message>
        <source>Lost additions</source>
        <translation>丢失的加法</translation>
    </message>
    <message>
        <source>A **histogram** counts how many values fall in each range, called a **bin**. Here each thread adds 1 to its value&apos;s bin. That takes three steps: read the bin, add, and write it back.</source>
        <translation>**直方图**统计每个区间里有多少个值，这样的区间叫作**桶**。这里每个线程给自己的值所在的桶加 1。这要分三步：读出、相加、写回。</translation>
    </message>
    <message>
        <source>Two threads read the same bin at the same time, while it holds 0. What does it hold afterwards?</source>
        <translation>某个桶的值是 0 时，两个线程同时读了它。之后它的值是多少？</translation>
    </message>
    <message>
        <source>Both write 1, so one addition is lost. The data decides which threads collide, so no choice of indices can prevent this race.</source>
        <translation>两个线程都写入 1，于是丢了一次加法。哪些线程会冲突取决于数据，所以怎么选索引都避免不了这种竞争。</translation>
    </message>
    <message>
        <source>Each thread adds 1 to the value that it read, and writes the result.</source>
        <translation>每个线程给自己读到的值加 1，再写回结果。</translation>
    </message>
    <message>
        <source>That is the right count. But both threads read 0, so what does each one write?</source>
        <translation>那是正确的计数。但两个线程读到的都是 0，那么它们各写入什么？</translation>
    </message>
    <message>
        <source>One step that cannot be split</source>
        <translation>不可分割的一步</translation>
    </message>
    <message>
        <source>An **atomic** operation reads, changes and writes a cell as one step. No other thread can get in between. `atomicAdd` takes the cell&apos;s address and the amount to add.</source>
        <translation>**原子**操作把读取、修改和写回合成一步，别的线程插不进来。`atomicAdd` 的参数是元素的地址和要加的数。</translation>
    </message>
    <message>
        <source>atomicAdd(&amp;cell, amount);</source>
        <translation>atomicAdd(&amp;cell, amount);</translation>
    </message>
    <message>
        <source>Mend the highlighted line.</source>
        <translation>修正高亮的那一行。</translation>
    </message>
    <message>
        <source>The counts now match the CPU&apos;s. Threads that add to the same bin take turns, in no fixed order. For whole numbers, the order does not change the sum.</source>
        <translation>现在计数与 CPU 的一致了。往同一个桶里加的线程轮流进行，顺序不定。对整数来说，顺序不影响总和。</translation>
    </message>
    <message>
        <source>Keep the launch. Replace the line by `atomicAdd(&amp;bins[bin], 1);`.</source>
        <translation>保持启动配置不变。把那一行换成 `atomicAdd(&amp;bins[bin], 1);`。</translation>
    </message>
    <message>
        <source>Private bins</source>
        <translation>私有的桶</translation>
    </message>
    <message>
        <source>Taking turns is slow when the whole grid wants the same {bins} bins. This kernel makes {writes} atomic additions to global memory. A better one lets each block count in its own bins, in shared memory, and add those to the result at the end.</source>
        <translation>整个网格都争用同样的 {bins} 个桶时，轮流进行就很慢。这个核函数对全局内存做了 {writes} 次原子加法。更好的做法是让每个线程块先在共享内存中用自己的桶计数，最后再加到结果上。</translation>
    </message>
    <message>
        <source>With {blocks} blocks, how many atomic additions to global memory are left?</source>
        <translation>有 {blocks} 个线程块时，对全局内存的原子加法还剩多少次？</translation>
    </message>
    <message>
        <source>One for each bin of each block. This is called **privatisation**. The private bins need atomics too, but a thread waits only for the threads of its own block.</source>
        <translation>每个线程块的每个桶各一次。这叫作**私有化**。私有的桶同样需要原子操作，但线程只需等待本块的线程。</translation>
    </message>
    <message>
        <source>Each block adds each of its {bins} bins once.</source>
        <translation>每个线程块把它的 {bins} 个桶各加一次。</translation>
    </message>
    <message>
        <source>Empty bins first</source>
        <translation>先把桶清空</translation>
    </message>
    <message>
        <source>The kernel sets its private bins to 0, and waits at a barrier before it counts. The bins in global memory must start at 0 as well, but the kernel does not clear them.</source>
        <translation>核函数把私有的桶清为 0，在屏障处等待之后才开始计数。全局内存中的桶也必须从 0 开始，但核函数并不清空它们。</translation>
    </message>
    <message>
        <source>Who should clear the bins in global memory?</source>
        <translation>全局内存中的桶该由谁来清空？</translation>
    </message>
    <message>
        <source>With `cudaMemset`, before every launch. `cudaMalloc` does not clear memory, and a second launch would add to the first one&apos;s counts.</source>
        <translation>每次启动之前用 `cudaMemset` 清空。`cudaMalloc` 不会清空内存，而且第二次启动会累加到第一次的计数上。</translation>
    </message>
    <message>
        <source>The first block, before the barrier</source>
        <translation>第一个线程块，在屏障之前</translation>
    </message>
    <message>
        <source>A barrier holds back only that block. Another block may already have added its counts.</source>
        <translation>屏障只能拦住这一个线程块。别的块可能已经加上了自己的计数。</translation>
    </message>
    <message>
        <source>The host, before the launch</source>
        <translation>主机，在启动之前</translation>
    </message>
    <message>
        <source>Nobody: new memory holds 0</source>
        <translation>不用清空：新内存的值是 0</translation>
    </message>
    <message>
        <source>It often does, which hides this mistake. But CUDA does not promise it.</source>
        <translation>常常确实是 0，这就掩盖了错误。但 CUDA 并不保证这一点。</translation>
    </message>
    <message>
        <source>An event timer with no wait</source>
        <translation>没有等待的事件计时器</translation>
    </message>
    <message>
        <source>cudaEventRecord only queues the event. The host asks for the time before the GPU has reached the stop event, so the call fails and the time stays 0.</source>
        <translation>cudaEventRecord 只是把事件放入队列。GPU 还没到达结束事件，主机就来取时间，所以调用失败，时间仍然是 0。</translation>
    </message>
    <message>
        <source>Make the host wait before it asks for the time.</source>
        <translation>让主机先等待，再取时间。</translation>
    </message>
    <message>
        <source>cudaEventSynchronize waits until the GPU has reached an event.</source>
        <translation>cudaEventSynchronize 会一直等到 GPU 到达某个事件。</translation>
    </message>
    <message>
        <source>Record start, launch, record stop, wait for stop, and only then ask for the time.</source>
        <translation>记录开始事件，启动，记录结束事件，等待结束事件，然后才取时间。</translation>
    </message>
    <message>
        <source>A shuffle in half a warp</source>
        <translation>只有半个线程束执行洗牌</translation>
    </message>
    <message>
        <source>Only the lower 16 lanes need a sum, so only they enter the branch. But a shuffle reads the registers of the upper 16 too, and its mask says that all 32 lanes take part.</source>
        <translation>只有低 16 个通道需要求和，所以只有它们进入了分支。但是洗牌还要读高 16 个通道的寄存器，而且掩码表示全部 32 个通道都参加。</translation>
    </message>
    <message>
        <source>Let every lane that the mask names reach the shuffle.</source>
        <translation>让掩码中的每个通道都执行到洗牌。</translation>
    </message>
    <message>
        <source>The mask ~0u names all 32 lanes. Look at the condition round the loop.</source>
        <translation>掩码 ~0u 包含全部 32 个通道。看看循环外面的条件。</translation>
    </message>
    <message>
        <source>Every lane in a shuffle&apos;s mask must run that shuffle, also a lane that only gives a value.</source>
        <translation>洗牌掩码中的每个通道都必须执行这次洗牌，只提供值的通道也不例外。</translation>
    </message>
    <message>
        <source>Two streams in no order</source>
        <translation>两个流之间没有顺序</translation>
    </message>
    <message>
        <source>One stream copies the input, and another runs the kernel. Streams do not wait for each other, so the kernel may read the array before the copy has filled it.</source>
        <translation>一个流复制输入，另一个流运行核函数。流不会互相等待，所以核函数可能在复制填好数组之前就读取它。</translation>
    </message>
    <message>
        <source>Make the kernel wait for the copy.</source>
        <translation>让核函数等待复制完成。</translation>
    </message>
    <message>
        <source>Record the event in the first stream after the copy, and make the second stream wait for it.</source>
        <translation>复制之后在第一个流中记录事件，再让第二个流等待这个事件。</translation>
    </message>
    <message>
        <source>Work in one stream runs in order. Between streams, only an event or a wait gives an order.</source>
        <translation>同一个流中的工作按顺序执行。在不同的流之间，只有事件或等待才能确定顺序。</translation>
    </message>
    <message>
        <source>A wait for the wrong stream</source>
        <translation>等错了流</translation>
    </message>
    <message>
        <source>The host waits for one stream, and then reads a result that comes back in the other. On a GPU that copy may not have started yet.</source>
        <translation>主机等待的是一个流，读取的却是从另一个流传回的结果。在 GPU 上，那次复制可能还没有开始。</translation>
    </message>
    <message>
        <source>Make the host wait for the result that it reads.</source>
        <translation>让主机等待它要读取的结果。</translation>
    </message>
    <message>
        <source>Which stream does the second cudaMemcpyAsync go into?</source>
        <translation>第二次 cudaMemcpyAsync 进入了哪个流？</translation>
    </message>
    <message>
        <source>cudaStreamSynchronize waits for one stream only. cudaDeviceSynchronize waits for all.</source>
        <translation>cudaStreamSynchronize 只等待一个流。cudaDeviceSynchronize 等待所有的流。</translation>
    </message>
    <message>
        <source>Shuffles and masks</source>
        <translation>洗牌与掩码</translation>
    </message>
    <message>
        <source>How the lanes of a warp pass values to each other, and which lanes must take part.</source>
        <translation>线程束的各通道怎样互相传值，以及哪些通道必须参加。</translation>
    </message>
    <message>
        <source>Read another lane&apos;s register</source>
        <translation>读取另一个通道的寄存器</translation>
    </message>
    <message>
        <source>A warp has {warp_size} **lanes**. With `__shfl_down_sync(mask, sum, by)`, each lane gets the `sum` of the lane that is `by` places higher. It needs no shared memory and no barrier. The loop starts with `by` at half a warp, and halves it in each round.</source>
        <translation>一个线程束有 {warp_size} 个**通道**。通过 `__shfl_down_sync(mask, sum, by)`，每个通道得到编号比自己大 `by` 的通道的 `sum`。这不需要共享内存，也不需要屏障。循环开始时 `by` 是半个线程束，每一轮减半。</translation>
    </message>
    <message>
        <source>In the first round, which lane&apos;s `sum` does lane 1 get?</source>
        <translation>在第一轮中，通道 1 得到哪个通道的 `sum`？</translation>
    </message>
    <message>
        <source>Yes. After the last round, lane 0 has the sum of all {warp_size} lanes.</source>
        <translation>对。最后一轮之后，通道 0 得到全部 {warp_size} 个通道的和。</translation>
    </message>
    <message>
        <source>Add half of {warp_size} to the lane&apos;s own number.</source>
        <translation>在通道自己的编号上加 {warp_size} 的一半。</translation>
    </message>
    <message>
        <source>The mask names the lanes</source>
        <translation>掩码指明哪些通道参加</translation>
    </message>
    <message>
        <source>The first argument is the **mask**. It has one bit for each lane, and here all the bits are set. The shuffle waits until every lane of the mask has arrived. A lane must be in its own mask.</source>
        <translation>第一个参数是**掩码**。每个通道占一位，这里所有的位都已置上。洗牌会等到掩码中的每个通道都到达。通道必须在自己的掩码中。</translation>
    </message>
    <message>
        <source>A lane reads from a lane that does not run the shuffle. What does it get?</source>
        <translation>一个通道去读没有执行洗牌的通道。它会得到什么？</translation>
    </message>
    <message>
        <source>CUDA promises nothing about that value. It may even look right on one GPU and be wrong on the next, so GridLens reports it when the value is used.</source>
        <translation>CUDA 对这个值不作任何保证。它甚至可能在一块 GPU 上看起来正确，换一块就出错，所以这个值被使用时 GridLens 会报告。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Some GPUs do give zero, but CUDA does not promise it.</source>
        <translation>有些 GPU 确实给出零，但 CUDA 并不保证。</translation>
    </message>
    <message>
        <source>The value that the other lane had last</source>
        <translation>那个通道最后持有的值</translation>
    </message>
    <message>
        <source>Only a lane that runs the shuffle offers a value.</source>
        <translation>只有执行洗牌的通道才提供值。</translation>
    </message>
    <message>
        <source>An undefined value</source>
        <translation>未定义的值</translation>
    </message>
    <message>
        <source>Every lane must come</source>
        <translation>每个通道都必须到达</translation>
    </message>
    <message>
        <source>Here only the lower half of the warp enters the branch, since only those lanes need a sum. But they read the registers of the upper half.</source>
        <translation>这里只有线程束的低半部分进入分支，因为只有这些通道需要求和。但是它们要读高半部分的寄存器。</translation>
    </message>
    <message>
        <source>Change the source, so that every lane of the mask runs the shuffle.</source>
        <translation>修改源代码，让掩码中的每个通道都执行洗牌。</translation>
    </message>
    <message>
        <source>All {warp_size} lanes now take part. If the data ends inside a warp, keep the spare lanes in the shuffle too, and give them a value that changes nothing, such as 0 for a sum.</source>
        <translation>现在全部 {warp_size} 个通道都参加了。如果数据在线程束中间结束，也要让多余的通道参加洗牌，并给它们一个不影响结果的值，例如求和时用 0。</translation>
    </message>
    <message>
        <source>Look at the condition round the loop. A warp has {warp_size} lanes.</source>
        <translation>看看循环外面的条件。一个线程束有 {warp_size} 个通道。</translation>
    </message>
    <message>
        <source>Lanes do not run in step</source>
        <translation>通道并不同步执行</translation>
    </message>
    <message>
        <source>Old books finish a sum in shared memory with no barrier, because the lanes of a warp once ran in step. Since Volta, each lane may run ahead of the others.</source>
        <translation>旧的教材在共享内存中完成求和时不用屏障，因为线程束的通道过去是同步执行的。从 Volta 开始，每个通道都可能跑到其他通道前面。</translation>
    </message>
    <message>
        <source>if (t &lt; 32) {
    part[t] += part[t + 16];
    part[t] += part[t + 8];
    ...
}
</source>
        <translation>if (t &lt; 32) {
    part[t] += part[t + 16];
    part[t] += part[t + 8];
    ...
}
</translation>
    </message>
    <message>
        <source>What makes this code safe?</source>
        <translation>怎样才能让这段代码安全？</translation>
    </message>
    <message>
        <source>`__syncwarp()` is a barrier for one warp. Put it between each read and the write after it, and again after the write. Shuffles do the same job with less code.</source>
        <translation>`__syncwarp()` 是一个线程束内的屏障。把它放在每次读取和随后的写入之间，写入之后再放一次。用洗牌可以用更少的代码做同样的事。</translation>
    </message>
    <message>
        <source>`__syncthreads()` between the lines</source>
        <translation>在各行之间加 `__syncthreads()`</translation>
    </message>
    <message>
        <source>That waits for the whole block, but the other warps never enter this branch.</source>
        <translation>它要等待整个线程块，但其他线程束根本不进入这个分支。</translation>
    </message>
    <message>
        <source>`__syncwarp()` between the reads and the writes</source>
        <translation>在读取和写入之间加 `__syncwarp()`</translation>
    </message>
    <message>
        <source>Nothing: it is safe already</source>
        <translation>什么都不用做：它已经是安全的</translation>
    </message>
    <message>
        <source>A lane may read a cell while another lane is still to write it.</source>
        <translation>一个通道读取某个元素时，另一个通道可能还没有写入它。</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Queues of work that run side by side, and how to order them.</source>
        <translation>并排执行的工作队列，以及怎样给它们排定顺序。</translation>
    </message>
    <message>
        <source>A stream is a queue</source>
        <translation>流是一个队列</translation>
    </message>
    <message>
        <source>A **stream** is a queue of copies and launches, which the GPU does in order. This program works on its array in chunks: copy in, launch, copy back. All the chunks go into one stream. Press **Run program**, and look at the timeline.</source>
        <translation>**流**是由复制和启动组成的队列，GPU 按顺序执行它们。这个程序分段处理数组：复制进去，启动，复制回来。所有的段都进入同一个流。按**运行程序**，然后看时间线。</translation>
    </message>
    <message>
        <source>Does any copy run at the same time as a kernel, or as another copy?</source>
        <translation>有没有哪次复制与核函数或另一次复制同时进行？</translation>
    </message>
    <message>
        <source>In one stream, each piece of work starts when the one before it has ended. Yet a GPU has separate engines for kernels, for copies in and for copies out, and here two of them always idle.</source>
        <translation>在同一个流中，前一项工作结束后，下一项才开始。可是 GPU 有各自独立的引擎，分别负责核函数、复制进去和复制回来，而这里总有两个引擎闲着。</translation>
    </message>
    <message>
        <source>Yes, because the copies are asynchronous</source>
        <translation>有，因为复制是异步的</translation>
    </message>
    <message>
        <source>Asynchronous means that the host does not wait. The stream still keeps its order.</source>
        <translation>异步的意思是主机不等待。流仍然保持自己的顺序。</translation>
    </message>
    <message>
        <source>No, they run one after another</source>
        <translation>没有，它们一个接一个地执行</translation>
    </message>
    <message>
        <source>Several streams overlap</source>
        <translation>多个流可以重叠</translation>
    </message>
    <message>
        <source>Now each chunk has a stream of its own, and streams do not wait for each other. Press **Run program**: one chunk is copied in while another is copied back.</source>
        <translation>现在每一段都有自己的流，而流不会互相等待。按**运行程序**：一段在复制进去的同时，另一段在复制回来。</translation>
    </message>
    <message>
        <source>The host array comes from `cudaMallocHost`. What happens with `malloc` in its place?</source>
        <translation>主机数组来自 `cudaMallocHost`。换成 `malloc` 会怎样？</translation>
    </message>
    <message>
        <source>The GPU can copy by itself only from **pinned** memory, which the system never moves. With other memory the host has to take part in each copy. Try it, and run the program again.</source>
        <translation>GPU 只能独自复制**锁页**内存，因为系统不会移动这种内存。对于其他内存，每次复制都需要主机参与。试着改一下，再运行一次程序。</translation>
    </message>
    <message>
        <source>The result is wrong</source>
        <translation>结果会出错</translation>
    </message>
    <message>
        <source>CUDA still copies the right bytes. Only the speed changes.</source>
        <translation>CUDA 复制的字节仍然是正确的。改变的只是速度。</translation>
    </message>
    <message>
        <source>The copies are slower, and no longer overlap</source>
        <translation>复制变慢，而且不再重叠</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>没有任何变化</translation>
    </message>
    <message>
        <source>The system may move memory from `malloc`, so the GPU cannot fetch it alone.</source>
        <translation>系统可能移动来自 `malloc` 的内存，所以 GPU 不能独自去取。</translation>
    </message>
    <message>
        <source>Order two streams</source>
        <translation>给两个流排定顺序</translation>
    </message>
    <message>
        <source>Here one stream fills the array and another doubles it, so the two kernels race. **Run program** reports that. An **event** marks a point in one stream, and `cudaStreamWaitEvent` makes another stream wait until the GPU has passed that point.</source>
        <translation>这里一个流填充数组，另一个流把它加倍，所以两个核函数发生竞争。**运行程序**会报告这一点。**事件**标记一个流中的某个位置，`cudaStreamWaitEvent` 让另一个流等到 GPU 经过这个位置。</translation>
    </message>
    <message>
        <source>cudaEventRecord(filled, first);
cudaStreamWaitEvent(second, filled);
</source>
        <translation>cudaEventRecord(filled, first);
cudaStreamWaitEvent(second, filled);
</translation>
    </message>
    <message>
        <source>Where do these two lines belong?</source>
        <translation>这两行应该放在哪里？</translation>
    </message>
    <message>
        <source>An event stands for the work that is in its stream when it is recorded. Add the lines, and run the program again.</source>
        <translation>事件代表的是记录它的那一刻已在流中的工作。加上这两行，再运行一次程序。</translation>
    </message>
    <message>
        <source>Before both launches</source>
        <translation>两次启动之前</translation>
    </message>
    <message>
        <source>The first stream is still empty then, so the event is passed at once.</source>
        <translation>那时第一个流还是空的，所以事件立刻就通过了。</translation>
    </message>
    <message>
        <source>Between the launches</source>
        <translation>两次启动之间</translation>
    </message>
    <message>
        <source>After both launches</source>
        <translation>两次启动之后</translation>
    </message>
    <message>
        <source>A wait holds up only the work that is queued after it.</source>
        <translation>等待只能拦住在它之后入队的工作。</translation>
    </message>
    <message>
        <source>What the host has waited for</source>
        <translation>主机等待了什么</translation>
    </message>
    <message>
        <source>The host must wait too, before it reads a result or changes an input. Each kind of wait covers only some of the work.</source>
        <translation>主机在读取结果或修改输入之前也必须等待。每种等待只涵盖一部分工作。</translation>
    </message>
    <message>
        <source>cudaDeviceSynchronize();   // All streams.
cudaStreamSynchronize(s);  // One stream.
cudaEventSynchronize(e);   // Up to one event.
cudaStreamQuery(s);        // Only asks.
</source>
        <translation>cudaDeviceSynchronize();   // 所有的流。
cudaStreamSynchronize(s);  // 一个流。
cudaEventSynchronize(e);   // 到一个事件为止。
cudaStreamQuery(s);        // 只是询问。
</translation>
    </message>
    <message>
        <source>The host calls `cudaStreamQuery(s)` once, and then reads the result. Is that safe?</source>
        <translation>主机调用一次 `cudaStreamQuery(s)`，然后读取结果。这样安全吗？</translation>
    </message>
    <message>
        <source>A query returns at once, with `cudaErrorNotReady` while work is left. Ask in a loop, or wait.</source>
        <translation>查询立即返回；只要还有工作没做完，就返回 `cudaErrorNotReady`。要么在循环中查询，要么等待。</translation>
    </message>
    <message>
        <source>Yes, always</source>
        <translation>总是安全</translation>
    </message>
    <message>
        <source>A query does not wait.</source>
        <translation>查询不会等待。</translation>
    </message>
    <message>
        <source>Only if it returned `cudaSuccess`</source>
        <translation>只有它返回了 `cudaSuccess` 才安全</translation>
    </message>
    <message>
        <source>Timers in your program</source>
        <translation>程序中的计时器</translation>
    </message>
    <message>
        <source>Time a kernel with the host&apos;s clock or with events, and wait in the right place.</source>
        <translation>用主机的时钟或事件给核函数计时，并在正确的位置等待。</translation>
    </message>
    <message>
        <source>The host&apos;s clock</source>
        <translation>主机的时钟</translation>
    </message>
    <message>
        <source>This program reads the host&apos;s clock before and after a launch. Press **Run program**. The time that it prints is an estimate for the GPU that is chosen under the timeline.</source>
        <translation>这个程序在启动前后各读一次主机的时钟。按**运行程序**。它打印的时间是针对时间线下方所选 GPU 的估计值。</translation>
    </message>
    <message>
        <source>The array is made ten times as long. What happens to the printed time?</source>
        <translation>把数组加长到十倍。打印的时间会怎样？</translation>
    </message>
    <message>
        <source>The launch only queues the kernel. On the timeline, the host&apos;s call ends before the kernel does. Add `cudaDeviceSynchronize()` before the second reading, and run it again.</source>
        <translation>启动只是把核函数放入队列。在时间线上，主机的调用比核函数先结束。在第二次读时钟之前加上 `cudaDeviceSynchronize()`，再运行一次。</translation>
    </message>
    <message>
        <source>It grows about ten times</source>
        <translation>大约变成十倍</translation>
    </message>
    <message>
        <source>That would be so if the host waited for the kernel.</source>
        <translation>如果主机等待核函数，才会是这样。</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock</source>
        <translation>GPU 的时钟</translation>
    </message>
    <message>
        <source>An event goes into a stream like a launch, and the GPU notes the time when it gets there. The timeline shows events as diamonds. `cudaEventElapsedTime` gives the milliseconds between two.</source>
        <translation>事件像启动一样进入流，GPU 到达它时记下时间。时间线用菱形表示事件。`cudaEventElapsedTime` 给出两个事件之间的毫秒数。</translation>
    </message>
    <message>
        <source>What happens without the line `cudaEventSynchronize(stop)`?</source>
        <translation>去掉 `cudaEventSynchronize(stop)` 这一行会怎样？</translation>
    </message>
    <message>
        <source>The GPU has not reached the stop event, so the call returns `cudaErrorNotReady` and leaves `ms` as it was. Check what the call returns, or that mistake stays hidden.</source>
        <translation>GPU 还没有到达结束事件，所以调用返回 `cudaErrorNotReady`，`ms` 保持原值。要检查调用的返回值，否则发现不了这个错误。</translation>
    </message>
    <message>
        <source>`cudaEventElapsedTime` waits by itself</source>
        <translation>`cudaEventElapsedTime` 会自己等待</translation>
    </message>
    <message>
        <source>It never waits. It only reads the times that the GPU has noted.</source>
        <translation>它从不等待，只读取 GPU 已经记下的时间。</translation>
    </message>
    <message>
        <source>The call fails, and the program prints 0</source>
        <translation>调用失败，程序打印 0</translation>
    </message>
    <message>
        <source>The time is a little too short</source>
        <translation>时间稍微偏短</translation>
    </message>
    <message>
        <source>The stop event has no time at all until the GPU reaches it.</source>
        <translation>在 GPU 到达之前，结束事件根本没有时间。</translation>
    </message>
    <message>
        <source>Events belong to a stream</source>
        <translation>事件属于某个流</translation>
    </message>
    <message>
        <source>`cudaEventRecord(start)` puts the event into the default stream. A stream that is made with `cudaStreamNonBlocking` does not wait for the default stream, and is not waited for by it.</source>
        <translation>`cudaEventRecord(start)` 把事件放入默认流。用 `cudaStreamNonBlocking` 创建的流不等待默认流，默认流也不等待它。</translation>
    </message>
    <message>
        <source>cudaEventRecord(start);
roots&lt;&lt;&lt;grid, block, 0, nonBlocking&gt;&gt;&gt;(d);
cudaEventRecord(stop);
</source>
        <translation>cudaEventRecord(start);
roots&lt;&lt;&lt;grid, block, 0, nonBlocking&gt;&gt;&gt;(d);
cudaEventRecord(stop);
</translation>
    </message>
    <message>
        <source>What do these events time?</source>
        <translation>这两个事件测到的是什么？</translation>
    </message>
    <message>
        <source>Record both events in the kernel&apos;s own stream: `cudaEventRecord(start, nonBlocking)`.</source>
        <translation>把两个事件都记录在核函数自己的流中：`cudaEventRecord(start, nonBlocking)`。</translation>
    </message>
    <message>
        <source>Nothing makes the stop event wait for a kernel in that stream.</source>
        <translation>结束事件不会等待那个流中的核函数。</translation>
    </message>
    <message>
        <source>Little more than the launch call</source>
        <translation>差不多只是启动调用本身</translation>
    </message>
    <message>
        <source>Multiply matrices on tensor cores</source>
        <translation>用 Tensor Core 做矩阵乘法</translation>
    </message>
    <message>
        <source>A warp multiplies 16x16 halves at once, and each lane holds a few of their cells.</source>
        <translation>一个线程束一次完成 16x16 的半精度矩阵乘法，每个通道持有其中几个元素。</translation>
    </message>
    <message>
        <source>A block makes 64x64 cells, and each thread keeps 8x8 of them in registers.</source>
        <translation>一个线程块计算 64x64 个元素，每个线程把其中 8x8 个放在寄存器里。</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Tensor Core</translation>
    </message>
    <message>
        <source>A whole warp multiplies small matrices, whose cells lie spread over its lanes.</source>
        <translation>整个线程束一起做小矩阵乘法，矩阵的元素分散在各个通道中。</translation>
    </message>
    <message>
        <source>One matrix, held by a warp</source>
        <translation>由一个线程束持有的矩阵</translation>
    </message>
    <message>
        <source>A **tensor core** multiplies two small matrices in one step. All {warp_size} lanes of a warp call `mma_sync` together, and each brings a few cells in its registers. Such a spread-out matrix is a **fragment**. Here C is exactly one fragment, coloured by the lane that holds each cell.</source>
        <translation>**Tensor Core** 一步就能完成两个小矩阵的乘法。线程束的全部 {warp_size} 个通道一起调用 `mma_sync`，每个通道用自己的寄存器带来几个元素。这样分散存放的矩阵叫做**片段**（fragment）。这里的 C 正好是一个片段，颜色表示每个元素由哪个通道持有。</translation>
    </message>
    <message>
        <source>The fragment is {size}. How many of its cells does each lane hold?</source>
        <translation>这个片段是 {size}。每个通道持有它的几个元素？</translation>
    </message>
    <message>
        <source>Share the {cells} cells out among {warp_size} lanes.</source>
        <translation>把 {cells} 个元素平分给 {warp_size} 个通道。</translation>
    </message>
    <message>
        <source>Which lane holds which cell</source>
        <translation>哪个通道持有哪个元素</translation>
    </message>
    <message>
        <source>Which is the first cell of C that lane {thread.lane} holds?</source>
        <translation>通道 {thread.lane} 持有的 C 的第一个元素是哪个？</translation>
    </message>
    <message>
        <source>Row {cell.C.y}, column {cell.C.x}. That is so on an H200, but `wmma` promises no layout. Treat every cell of `sum.x[]` alike, as in scaling them all, and let `store_matrix_sync` place them.</source>
        <translation>第 {cell.C.y} 行，第 {cell.C.x} 列。在 H200 上是这样，但 `wmma` 不保证任何布局。请对 `sum.x[]` 的每个元素做同样的处理（例如全部缩放），并让 `store_matrix_sync` 去放置它们。</translation>
    </message>
    <message>
        <source>C is now {size}, so three of its four fragments hang over the edge. An ordinary kernel guards each thread&apos;s own cell.</source>
        <translation>现在 C 是 {size}，所以它的四个片段中有三个超出了边缘。普通的核函数会对每个线程自己的元素做边界检查。</translation>
    </message>
    <message>
        <source>Why does this kernel not let the lanes past the edge skip `mma_sync`?</source>
        <translation>为什么这个核函数不让超出边缘的通道跳过 `mma_sync`？</translation>
    </message>
    <message>
        <source>So the guard is the same for a whole warp. The tiles are filled with zeros past the edge, and a fragment on the edge is stored by way of shared memory. That is why its colours differ.</source>
        <translation>所以边界检查对整个线程束是一样的。分块中超出边缘的部分填零，位于边缘的片段则经由共享内存写回。这就是它的颜色不同的原因。</translation>
    </message>
    <message>
        <source>A branch would be slower</source>
        <translation>分支会更慢</translation>
    </message>
    <message>
        <source>It would be wrong, and not just slow. Think of where the cells of A and B are.</source>
        <translation>那样做是错的，不只是慢。想一想 A 和 B 的元素在哪里。</translation>
    </message>
    <message>
        <source>Those lanes hold cells of A and B that the others need</source>
        <translation>那些通道持有其他通道需要的 A 和 B 的元素</translation>
    </message>
    <message>
        <source>Copy while you multiply</source>
        <translation>边乘边复制</translation>
    </message>
    <message>
        <source>Tensor cores are so fast that fetching the tiles is the hard part. `cp.async`, or `__pipeline_memcpy_async`, starts a copy into shared memory, and the thread goes on at once. So the next tiles travel while these are multiplied.</source>
        <translation>Tensor Core 非常快，取分块反而成了难点。`cp.async`（即 `__pipeline_memcpy_async`）发起一次到共享内存的复制，线程随即继续执行。这样，在当前分块相乘时，下一批分块已经在路上。</translation>
    </message>
    <message>
        <source>What must come between such a copy and another thread&apos;s read of it?</source>
        <translation>在这样的复制和另一个线程读取它之间，必须有什么？</translation>
    </message>
    <message>
        <source>A thread can wait only for its own copies. The barrier then tells it that all the others have waited too. Delete either line, and GridLens reports the read.</source>
        <translation>线程只能等待自己的复制。之后的屏障告诉它，其他线程也都等过了。删掉其中任何一行，GridLens 都会报告这次读取。</translation>
    </message>
    <message>
        <source>`__syncthreads()`</source>
        <translation>`__syncthreads()`</translation>
    </message>
    <message>
        <source>A barrier waits for threads, and not for the copies that they have started.</source>
        <translation>屏障等待的是线程，而不是它们发起的复制。</translation>
    </message>
    <message>
        <source>`__syncthreads()`, and then the wait</source>
        <translation>先 `__syncthreads()`，再等待</translation>
    </message>
    <message>
        <source>After its own wait, a thread still knows nothing of the other threads&apos; copies.</source>
        <translation>等完自己的复制之后，线程对其他线程的复制仍然一无所知。</translation>
    </message>
    <message>
        <source>The wait, and then `__syncthreads()`</source>
        <translation>先等待，再 `__syncthreads()`</translation>
    </message>
    <message>
        <source>What it gains</source>
        <translation>能快多少</translation>
    </message>
    <message>
        <source>How does this kernel compare?</source>
        <translation>这个核函数与它相比如何？</translation>
    </message>
    <message>
        <source>It takes {tensor}. NVIDIA&apos;s library, cuBLAS, takes {library} on the same halves, with instructions that only the newest GPUs have.</source>
        <translation>它需要 {tensor}。NVIDIA 的 cuBLAS 库处理同样的半精度数据需要 {library}，用的是只有最新的 GPU 才有的指令。</translation>
    </message>
    <message>
        <source>Twice as fast, since a half has half the bytes</source>
        <translation>快一倍，因为半精度数的字节数只有一半</translation>
    </message>
    <message>
        <source>That is the gain in memory alone. The tensor cores also do far more work in a cycle.</source>
        <translation>那只是内存方面的收益。Tensor Core 每个周期完成的工作也多得多。</translation>
    </message>
    <message>
        <source>About {tuned / tensor} times as fast</source>
        <translation>速度约为它的 {tuned / tensor} 倍</translation>
    </message>
    <message>
        <source>Yes: four pairs of neighbours. Four lanes share each row, and the pattern repeats every eight rows and eight columns.</source>
        <translation>对：四对相邻的元素。每一行由四个通道分担，这个图案每 8 行、每 8 列重复一次。</translation>
    </message>
    <message>
        <source>The first four lanes hold the start of row 0, two cells each. The next four hold the start of row 1, and so on.</source>
        <translation>通道 0 到 3 持有第 0 行的开头，每个通道两个元素。通道 4 到 7 持有第 1 行的开头，依此类推。</translation>
    </message>
    <message>
        <source>The row is the lane divided by four. The column is twice what is left over.</source>
        <translation>行号是通道号除以 4 的商，列号是余数的两倍。</translation>
    </message>
    <message>
        <source>A and B are halves, with about three decimal digits each, and the sums are floats. On large matrices `matmul-tuned`, which uses floats and no tensor cores, takes {tuned} on an H200.</source>
        <translation>A 和 B 是半精度数，各有约 3 位十进制有效数字，求和用单精度。对于大矩阵，使用单精度且不用 Tensor Core 的 `matmul-tuned` 在 H200 上需要 {tuned}。</translation>
    </message>
</context>
<context>
    <name>EstimateText</name>
    <message>
        <source>%1 (not calibrated)</source>
        <translation>%1（未校准）</translation>
    </message>
    <message>
        <source>Estimated for the %1 at %2: about %3 (%4 to %5).</source>
        <translation>%1 上尺寸为 %2 时的估算：约 %3（%4 到 %5）。</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>L2</source>
        <translation>L2</translation>
    </message>
    <message>
        <source>L1</source>
        <translation>L1</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>单精度运算</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>双精度运算</translation>
    </message>
    <message>
        <source>Integers</source>
        <translation>整数运算</translation>
    </message>
    <message>
        <source>Special functions</source>
        <translation>特殊函数</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令发射</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Starting blocks</source>
        <translation>启动线程块</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>About the same as %1.</source>
        <translation>与%1差不多。</translation>
    </message>
    <message>
        <source>%1× as long as %2.</source>
        <translation>耗时是%2的 %1×。</translation>
    </message>
    <message>
        <source>%1× as fast as %2.</source>
        <translation>速度是%2的 %1×。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Compared with the best</source>
        <translation>与最快的相比</translation>
    </message>
    <message>
        <source>Likely limit</source>
        <translation>可能的瓶颈</translation>
    </message>
    <message>
        <source>Tensor cores</source>
        <translation>Tensor Core</translation>
    </message>
</context>
<context>
    <name>Fill</name>
    <message>
        <source>the program&apos;s data</source>
        <translation>程序自己的数据</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>as in the source</source>
        <translation>同源代码</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Atomic operation</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>atomic|atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>Reads a value, changes it and writes it back as one step that no other thread can interrupt, as atomicAdd does. Atomics on the same address wait for each other.</source>
        <translation>把读取、修改和写回合成一步完成，其他线程无法打断，例如 atomicAdd。对同一地址的原子操作需要排队。</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>How many bytes per second memory can deliver. A kernel that computes little for each byte is limited by it.</source>
        <translation>内存每秒能传送的字节数。每个字节只做少量计算的核函数，速度受带宽限制。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>bank|banks</source>
        <translation>存储体|bank</translation>
    </message>
    <message>
        <source>Shared memory is split into 32 banks. Neighbouring 4-byte words lie in neighbouring banks, and each bank delivers one word at a time.</source>
        <translation>共享内存分成 32 个存储体。相邻的 4 字节字位于相邻的存储体，每个存储体一次只能提供一个字。</translation>
    </message>
    <message>
        <source>Bank conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>bank conflict|bank conflicts</source>
        <translation>存储体冲突|bank 冲突</translation>
    </message>
    <message>
        <source>Two lanes of a warp need different words of the same bank, so one must wait. Adding one column to a tile, as in [32][33], is the usual fix.</source>
        <translation>同一线程束的两个通道需要同一存储体中不同的字，其中一个只能等待。常见的解决办法是给分块多加一列，例如 [32][33]。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>barrier|barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>A call to __syncthreads(). Each thread waits there until all threads of its block have arrived, and then sees what they wrote.</source>
        <translation>即调用 __syncthreads()。每个线程在此等待，直到同一线程块的所有线程都到达，之后就能看到它们写入的数据。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>block|blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>A group of up to 1024 threads that run on one SM. They can share memory and wait for each other. blockIdx is a block&apos;s position in the grid, and blockDim is its size.</source>
        <translation>在同一个 SM 上运行的一组线程，最多 1024 个。它们可以共享内存、互相等待。blockIdx 是线程块在网格中的位置，blockDim 是它的大小。</translation>
    </message>
    <message>
        <source>Bounds guard</source>
        <translation>边界检查</translation>
    </message>
    <message>
        <source>bounds guard|guard|guards</source>
        <translation>边界检查</translation>
    </message>
    <message>
        <source>An if, such as if (i &lt; n), that stops spare threads from reading or writing outside a matrix.</source>
        <translation>类似 if (i &lt; n) 的判断，防止多余的线程读写矩阵之外的内存。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>L1|L2|cache</source>
        <translation>L1|L2|缓存</translation>
    </message>
    <message>
        <source>Fast memory that keeps recently used data. Each SM has its own L1 cache, and all SMs share the L2 cache, which lies in front of DRAM.</source>
        <translation>保存最近用过的数据的高速内存。每个 SM 有自己的 L1 缓存；所有 SM 共用位于 DRAM 之前的 L2 缓存。</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>cell|cells</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>One element of a matrix or an array. GridLens names it by column, then row: (5,2). Its index, [21], is its position in memory.</source>
        <translation>矩阵或数组中的一项。GridLens 按先列后行的顺序表示它：(5,2)。它的索引 [21] 是它在内存中的位置。</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>coalescing|coalesced|coalesce|uncoalesced</source>
        <translation>合并访问|合并访存</translation>
    </message>
    <message>
        <source>When the lanes of a warp use neighbouring addresses, the GPU serves them together from a few sectors. Addresses that lie far apart need up to one sector each.</source>
        <translation>线程束的各通道访问相邻地址时，GPU 只需少数几个扇区就能一并完成。地址相距很远时，最多每个通道都需要一个扇区。</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>分支发散</translation>
    </message>
    <message>
        <source>divergence|divergent|diverge|diverges</source>
        <translation>分支发散|发散|分化</translation>
    </message>
    <message>
        <source>The lanes of one warp take different sides of a branch. The warp then runs one side after the other, and the lanes of the other side wait.</source>
        <translation>同一线程束的各通道走向分支的不同方向。线程束只能先后执行两个方向，另一方向的通道在此期间等待。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>finding|findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>A mistake that GridLens found by running the kernel, such as a write outside a matrix or a race.</source>
        <translation>GridLens 运行核函数时发现的错误，例如越界写入或数据竞争。</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>global memory|DRAM</source>
        <translation>全局内存|DRAM|显存</translation>
    </message>
    <message>
        <source>The GPU&apos;s main memory (DRAM), which cudaMalloc allocates. Every thread can reach it. It is large, but an access takes hundreds of cycles.</source>
        <translation>GPU 的主内存（DRAM），由 cudaMalloc 分配，所有线程都能访问。它容量大，但一次访问需要几百个时钟周期。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>grid|grids</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>All the blocks of one launch. gridDim is its size, counted in blocks. A GPU may run the blocks in any order.</source>
        <translation>一次启动的全部线程块。gridDim 是以线程块为单位的网格大小。GPU 可以按任意顺序运行这些线程块。</translation>
    </message>
    <message>
        <source>Grid-stride loop</source>
        <translation>网格跨步循环</translation>
    </message>
    <message>
        <source>grid-stride loop|grid-stride</source>
        <translation>网格跨步循环|网格跨步</translation>
    </message>
    <message>
        <source>A loop in which each thread moves on by the number of threads in the grid, so that a grid of any size covers all the data.</source>
        <translation>每个线程每轮前进“网格中线程总数”那么多个元素的循环，因此任意大小的网格都能覆盖全部数据。</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>光晕区</translation>
    </message>
    <message>
        <source>halo|halos</source>
        <translation>光晕区|光晕|halo</translation>
    </message>
    <message>
        <source>The cells just outside a block&apos;s tile that the block must also read, because each result needs its neighbours, as in a blur.</source>
        <translation>紧挨在线程块的分块之外、但该线程块也必须读取的元素，因为每个结果都要用到相邻元素，例如图像模糊。</translation>
    </message>
    <message>
        <source>Host and device</source>
        <translation>主机与设备</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>The host is the CPU with its memory, and the device is the GPU with its memory. cudaMemcpy copies data between the two.</source>
        <translation>主机是 CPU 及其内存，设备是 GPU 及其内存。cudaMemcpy 在两者之间复制数据。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>kernel|kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>A function marked __global__, which runs on the GPU. Every thread of a launch runs the same kernel, each with its own indices.</source>
        <translation>用 __global__ 标记、在 GPU 上运行的函数。一次启动中的每个线程都运行同一个核函数，但各有自己的索引。</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>lane|lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>A thread&apos;s position in its warp, from 0 to 31. A lane is idle when a branch skips it, or when the block has no thread for it.</source>
        <translation>线程在所属线程束中的位置，从 0 到 31。被分支跳过，或线程块中没有对应线程时，该通道空闲。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The time from asking for a value to receiving it. A GPU hides it by running other warps in the meantime.</source>
        <translation>从请求一个值到收到它所用的时间。GPU 在等待期间运行其他线程束，以此隐藏延迟。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>launch|launches</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>One call of a kernel, with its grid, its block and its arguments: kernel&lt;&lt;&lt;grid, block&gt;&gt;&gt;(arguments).</source>
        <translation>对核函数的一次调用，包括网格、线程块和参数：kernel&lt;&lt;&lt;grid, block&gt;&gt;&gt;(arguments)。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>The warps that an SM holds at once, as a share of the most that it could hold. Block size, registers and shared memory can each limit it.</source>
        <translation>一个 SM 同时容纳的线程束数占其上限的比例。线程块大小、寄存器和共享内存都可能限制占用率。</translation>
    </message>
    <message>
        <source>Pinned memory</source>
        <translation>锁页内存</translation>
    </message>
    <message>
        <source>pinned memory|page-locked</source>
        <translation>锁页内存|固定内存|页锁定</translation>
    </message>
    <message>
        <source>Host memory from cudaMallocHost, which the operating system never moves. Copies with it are faster, and can run while a kernel does.</source>
        <translation>由 cudaMallocHost 分配、操作系统不会移动的主机内存。用它复制数据更快，还能与核函数同时进行。</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembly language, into which CUDA source is compiled. The simulator in GridLens runs a kernel&apos;s PTX on the CPU.</source>
        <translation>NVIDIA 的汇编语言，CUDA 源代码会被编译成它。GridLens 的模拟器在 CPU 上运行核函数的 PTX。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>数据竞争</translation>
    </message>
    <message>
        <source>race|races</source>
        <translation>数据竞争|竞争</translation>
    </message>
    <message>
        <source>Two threads use the same cell, at least one of them writes, and nothing fixes their order. The result can change from run to run. A barrier or an atomic prevents it.</source>
        <translation>两个线程访问同一个元素，其中至少一个写入，而两者的先后顺序没有保证。每次运行的结果可能不同。可以用屏障或原子操作避免。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>reduction|reductions</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Combining many values into one, such as their sum. Threads combine pairs of values, and each round halves the number that is left.</source>
        <translation>把许多值合并成一个值，例如求和。线程两两合并，每一轮剩下的值减少一半。</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>register|registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>The fastest memory, which holds a thread&apos;s own variables. An SM divides its registers among its threads, so a kernel that needs many runs fewer threads at once.</source>
        <translation>最快的存储，保存线程自己的变量。一个 SM 的寄存器由它的所有线程分用，所以核函数用的寄存器越多，能同时运行的线程就越少。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>request|requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>One load or store by one warp. It holds an address for each active lane.</source>
        <translation>一个线程束的一次加载或存储，其中每个活跃通道各有一个地址。</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline（屋顶线）</translation>
    </message>
    <message>
        <source>roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>A chart of the highest speed that a GPU can reach for each number of operations per byte. It shows whether memory or arithmetic limits a kernel.</source>
        <translation>按每字节的运算次数，画出 GPU 所能达到的最高速度的图。从中可以看出核函数受内存还是受计算限制。</translation>
    </message>
    <message>
        <source>Row-major order</source>
        <translation>行优先</translation>
    </message>
    <message>
        <source>row-major</source>
        <translation>行优先</translation>
    </message>
    <message>
        <source>A matrix lies in memory one row after another, so cell (x,y) has the index y * width + x.</source>
        <translation>矩阵在内存中一行接一行地存放，因此元素 (x,y) 的索引是 y * width + x。</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>prefix sum|scan</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>Also called a prefix sum. Each result is the sum of all the inputs up to its position.</source>
        <translation>也叫扫描。每个结果都是到该位置为止所有输入的和。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>scene|scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A file in which GridLens saves a kernel, its launch and the view, so that you or someone else can open the same picture again.</source>
        <translation>GridLens 用来保存核函数、启动配置和视图的文件，你或别人可以用它再次打开同一幅图。</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>sector|sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Small, fast memory inside an SM, declared with __shared__. Each block has its own copy, which starts with undefined values and ends with the block.</source>
        <translation>SM 内部容量小、速度快的内存，用 __shared__ 声明。每个线程块各有一份，初始值不确定，线程块结束后即消失。</translation>
    </message>
    <message>
        <source>Warp shuffle</source>
        <translation>线程束洗牌</translation>
    </message>
    <message>
        <source>warp shuffle|warp shuffles|shuffles</source>
        <translation>线程束洗牌|洗牌</translation>
    </message>
    <message>
        <source>An instruction, such as __shfl_down_sync, with which the lanes of a warp pass values directly to each other, without memory.</source>
        <translation>让同一线程束的各通道不经过内存、直接互相传值的指令，例如 __shfl_down_sync。</translation>
    </message>
    <message>
        <source>SM (streaming multiprocessor)</source>
        <translation>SM（流式多处理器）</translation>
    </message>
    <message>
        <source>SM|SMs|multiprocessor|multiprocessors</source>
        <translation>SM|多处理器</translation>
    </message>
    <message>
        <source>One of the processors that a GPU is made of. It runs several blocks at once, and each block stays on one SM until it ends.</source>
        <translation>组成 GPU 的处理器之一。它可以同时运行多个线程块，每个线程块从开始到结束都留在同一个 SM 上。</translation>
    </message>
    <message>
        <source>Spare thread</source>
        <translation>多余的线程</translation>
    </message>
    <message>
        <source>spare thread|spare threads</source>
        <translation>多余的线程|多余线程</translation>
    </message>
    <message>
        <source>A thread that has no cell, because the grid was rounded up to whole blocks. A bounds guard keeps it idle.</source>
        <translation>因为网格向上取整到整数个线程块而没有对应元素的线程。边界检查让它保持空闲。</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>模板计算</translation>
    </message>
    <message>
        <source>stencil|stencils</source>
        <translation>模板计算|stencil</translation>
    </message>
    <message>
        <source>A computation in which each result comes from one cell and a fixed pattern of its neighbours.</source>
        <translation>每个结果都由一个元素及其周围固定位置的相邻元素算出的计算。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>stream|streams</source>
        <translation>默认流|CUDA 流|个流</translation>
    </message>
    <message>
        <source>A queue of copies and launches, which run in order. Work in different streams may run at the same time.</source>
        <translation>由复制和启动组成的队列，按顺序执行。不同流中的工作可以同时进行。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>thread|threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>One run of a kernel&apos;s code, with its own variables. threadIdx is its position in its block.</source>
        <translation>核函数代码的一次执行，拥有自己的变量。threadIdx 是它在所属线程块中的位置。</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>tile|tiles|tiling</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>A small part of a matrix that a block copies into shared memory, so that its threads can use each value many times but fetch it only once.</source>
        <translation>线程块复制到共享内存中的一小部分矩阵，这样每个值只需读取一次，就能被它的线程多次使用。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>warp|warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>32 neighbouring threads of a block, which the GPU runs together, one instruction at a time. Threads are counted along x first, then y, then z.</source>
        <translation>线程块中相邻的 32 个线程，GPU 让它们一起逐条执行指令。线程先沿 x 编号，再沿 y，最后沿 z。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>wave|waves</source>
        <translation>一波</translation>
    </message>
    <message>
        <source>As many blocks as the GPU can run at once. A larger grid runs in several waves.</source>
        <translation>GPU 能同时运行的一批线程块。更大的网格要分几波运行。</translation>
    </message>
    <message>
        <source>Wavefront</source>
        <translation>波前</translation>
    </message>
    <message>
        <source>wavefront|wavefronts</source>
        <translation>波前|wavefront</translation>
    </message>
    <message>
        <source>One pass through shared memory or the L1 cache, in which each bank delivers one word. A request with bank conflicts needs extra wavefronts.</source>
        <translation>对共享内存或 L1 缓存的一轮访问，每个存储体在一轮中提供一个字。有存储体冲突的请求需要更多波前。</translation>
    </message>
    <message>
        <source>32 bytes of global memory, the least that a GPU fetches. A request fetches every sector that any of its lanes touches.</source>
        <translation>全局内存中的 32 个字节，是 GPU 读取的最小单位。一个请求会读取它的任何一个通道所涉及的全部扇区。</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>To</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标与按键</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>在映射图上</translation>
    </message>
    <message>
        <source>Inspect a cell or a thread</source>
        <translation>查看一个元素或线程</translation>
    </message>
    <message>
        <source>Point at it</source>
        <translation>把鼠标指向它</translation>
    </message>
    <message>
        <source>Pin it, or unpin it</source>
        <translation>固定或取消固定</translation>
    </message>
    <message>
        <source>Click. Esc also unpins</source>
        <translation>单击。按 Esc 也可取消固定</translation>
    </message>
    <message>
        <source>Move the pin</source>
        <translation>移动固定的位置</translation>
    </message>
    <message>
        <source>Arrow keys. N moves it to the next matrix</source>
        <translation>方向键。按 N 移到下一个矩阵</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Mouse wheel, or + and −</source>
        <translation>滚轮，或 + 和 −</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>移动画面</translation>
    </message>
    <message>
        <source>Drag, or Shift and an arrow key</source>
        <translation>拖动，或 Shift 加方向键</translation>
    </message>
    <message>
        <source>Enlarge one matrix</source>
        <translation>放大一个矩阵</translation>
    </message>
    <message>
        <source>Double-click, or Enter</source>
        <translation>双击，或 Enter</translation>
    </message>
    <message>
        <source>Show everything again</source>
        <translation>重新显示全图</translation>
    </message>
    <message>
        <source>Go to a cell or a thread</source>
        <translation>定位到元素或线程</translation>
    </message>
    <message>
        <source>Running and playback</source>
        <translation>运行与回放</translation>
    </message>
    <message>
        <source>Run the kernel</source>
        <translation>运行核函数</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back or forward</source>
        <translation>后退或前进一步</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>跳到开头或结尾</translation>
    </message>
    <message>
        <source>In a size, block or grid field</source>
        <translation>在规模、线程块或网格输入框中</translation>
    </message>
    <message>
        <source>Add or subtract 1</source>
        <translation>加 1 或减 1</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Double or halve</source>
        <translation>加倍或减半</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>Fold or unfold the lower panel</source>
        <translation>收起或展开下方面板</translation>
    </message>
    <message>
        <source>Present in full screen</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Hide the answers, then reveal them one by one</source>
        <translation>隐藏答案，再逐个揭晓</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>离开编辑器</translation>
    </message>
    <message>
        <source>Look up a term</source>
        <translation>查看术语的含义</translation>
    </message>
    <message>
        <source>Click it if it is underlined, or right-click its text</source>
        <translation>单击带下划线的术语，或右键单击它所在的文字</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>打开手册</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>This page is missing from the installation. Install GridLens again.</source>
        <translation>安装目录中缺少这一页。请重新安装 GridLens。</translation>
    </message>
    <message>
        <source>This page is in English only.</source>
        <translation>本页只有英文版。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Stepping through one thread</source>
        <translation>逐行调试一个线程</translation>
    </message>
    <message>
        <source>Go back or forward one line</source>
        <translation>后退或前进一行</translation>
    </message>
    <message>
        <source>Go back or forward to a breakpoint</source>
        <translation>后退或前进到断点</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint</source>
        <translation>设置或删除断点</translation>
    </message>
    <message>
        <source>Click a line&apos;s number, or Ctrl+B</source>
        <translation>点击行号，或按 Ctrl+B</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Pinned. Click it again, or press Esc, to let go.</source>
        <translation>已固定。再点一次或按 Esc 可取消。</translation>
    </message>
    <message>
        <source>Click to pin.</source>
        <translation>点击可固定。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>线程块 %2 的线程 %1</translation>
    </message>
    <message>
        <source>cell %1 of %2</source>
        <translation>%2 的元素 %1</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>of &lt;b&gt;block %1&lt;/b&gt;, warp %2, lane %3</source>
        <translation>&lt;b&gt;线程块 %1&lt;/b&gt;，线程束 %2，通道 %3</translation>
    </message>
    <message>
        <source>It has not started yet.</source>
        <translation>它尚未开始执行。</translation>
    </message>
    <message>
        <source>in %1:</source>
        <translation>在 %1 中：</translation>
    </message>
    <message>
        <source>Only its first %1 steps are followed.</source>
        <translation>只跟踪它的前 %1 步。</translation>
    </message>
    <message>
        <source>Thread number in the grid</source>
        <translation>线程在网格中的编号</translation>
    </message>
    <message>
        <source>block no. %1 × %2 threads + %3</source>
        <translation>块号 %1 × %2 个线程 + %3</translation>
    </message>
    <message>
        <source>Cell index in memory</source>
        <translation>元素在内存中的索引</translation>
    </message>
    <message>
        <source>%1 %2, which is outside %3</source>
        <translation>%1 %2，超出了 %3 的范围</translation>
    </message>
    <message>
        <source>%1 %2, at an address of %3 that a GPU refuses</source>
        <translation>%1 %2，GPU 会拒绝访问 %3 的这个地址</translation>
    </message>
    <message>
        <source>%1 %2 = %3</source>
        <translation>%1 %2 = %3</translation>
    </message>
    <message>
        <source>It is idle: it touches no cell.</source>
        <translation>它是空闲线程，不访问任何元素。</translation>
    </message>
    <message>
        <source>prints: see Output</source>
        <translation>有打印内容，见“输出”</translation>
    </message>
    <message>
        <source>No thread touches this cell.</source>
        <translation>没有线程访问这个元素。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1 threads&lt;/b&gt; touch %2:</source>
        <translation>有 &lt;b&gt;%1 个线程&lt;/b&gt;访问 %2：</translation>
    </message>
    <message>
        <source>At least &lt;b&gt;%1 threads&lt;/b&gt; touch %2:</source>
        <translation>至少有 &lt;b&gt;%1 个线程&lt;/b&gt;访问 %2：</translation>
    </message>
    <message>
        <source>and the others marked in the grid</source>
        <translation>其余线程已在网格中标出</translation>
    </message>
    <message>
        <source>%1 %2 … %3, %4 times</source>
        <translation>%1 %2 … %3，共 %4 次</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory so far</source>
        <translation>到目前为止的内存访问</translation>
    </message>
    <message>
        <source>%1 %2, %3 times</source>
        <translation>%1 %2，共 %3 次</translation>
    </message>
    <message>
        <source>the loop has no rounds</source>
        <translation>循环一轮也没有执行</translation>
    </message>
    <message>
        <source>the loop ends after round %1</source>
        <translation>循环在第 %1 轮之后结束</translation>
    </message>
    <message>
        <source>round %1 of at least %2</source>
        <translation>第 %1 轮，至少共 %2 轮</translation>
    </message>
    <message>
        <source>round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>The loop on line %1</source>
        <translation>第 %1 行的循环</translation>
    </message>
    <message>
        <source>round</source>
        <translation>轮</translation>
    </message>
    <message>
        <source>Widen this panel to see %1.</source>
        <translation>加宽此面板可看到 %1。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Only its first %1 steps are followed. They reach round %2 of the loop on line %3.</source>
        <translation>只跟踪它的前 %1 步，到第 %3 行循环的第 %2 轮为止。</translation>
    </message>
    <message>
        <source>The map follows only the first %1 accesses and barriers of this block.</source>
        <translation>映射图只跟踪这个线程块的前 %1 次访问和屏障。</translation>
    </message>
    <message>
        <source>Only the %1 statements nearest to this point are listed.</source>
        <translation>这里只列出离此处最近的 %1 条语句。</translation>
    </message>
</context>
<context>
    <name>LanePainter</name>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>已填充</translation>
    </message>
    <message>
        <source>the host waits</source>
        <translation>主机等待</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>a stream waits</source>
        <translation>流在等待</translation>
    </message>
    <message>
        <source>a graph</source>
        <translation>一个图</translation>
    </message>
    <message>
        <source>a host function</source>
        <translation>一个主机函数</translation>
    </message>
</context>
<context>
    <name>LaneText</name>
    <message>
        <source>host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>device memory</source>
        <translation>设备内存</translation>
    </message>
    <message>
        <source>managed memory, which host and device can both use</source>
        <translation>托管内存，主机和设备都能访问</translation>
    </message>
    <message>
        <source>pinned host memory</source>
        <translation>锁页主机内存</translation>
    </message>
    <message>
        <source>a __device__ variable</source>
        <translation>__device__ 变量</translation>
    </message>
    <message>
        <source>constant memory</source>
        <translation>常量内存</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%3，%2</translation>
    </message>
    <message>
        <source>%1: at least %2 of %3</source>
        <translation>%1：%3，至少 %2</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>不固定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>a texture object or a surface object</source>
        <translation>纹理对象或表面对象</translation>
    </message>
</context>
<context>
    <name>LaunchText</name>
    <message>
        <source>the block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>a value for %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>a shape for %1</source>
        <translation>%1 的形状</translation>
    </message>
    <message>
        <source>GridLens found no launch that fits this kernel. Please give: %1.</source>
        <translation>GridLens 没有找到适合这个核函数的启动配置。请给出：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>GridLens found no launch that runs without an error. This one fits the kernel&apos;s accesses best.</source>
        <translation>GridLens 没有找到不出错的启动配置。下面这个最符合核函数的访问方式。</translation>
    </message>
    <message>
        <source>Guessed by running the kernel: %1&lt;&lt;&lt;grid %2, block %3&gt;&gt;&gt;.</source>
        <translation>通过运行核函数猜出：%1&lt;&lt;&lt;网格 %2, 线程块 %3&gt;&gt;&gt;。</translation>
    </message>
    <message>
        <source>Not found, and not needed by the kernel: %1.</source>
        <translation>未找到，核函数也不需要：%1。</translation>
    </message>
    <message>
        <source>the size of dynamic shared memory</source>
        <translation>动态共享内存的字节数</translation>
    </message>
    <message>
        <source>It needs a size that the block divides evenly: at %1 it has an error.</source>
        <translation>它要求尺寸能被线程块整除：尺寸为 %1 时会出错。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Times recorded on %1, not measured here.</source>
        <translation>耗时预录于 %1，非本机实测。</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>[%1] to [%2]</source>
        <translation>[%1] 至 [%2]</translation>
    </message>
    <message>
        <source>outside: %1</source>
        <translation>界外：%1</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>%1 blocks of %2 threads</source>
        <translation>%1 个线程块，每块 %2 个线程</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 块，每块 %2</translation>
    </message>
    <message>
        <source>%1, shared in block %2</source>
        <translation>%1，线程块 %2 的共享内存</translation>
    </message>
    <message>
        <source>%1, output</source>
        <translation>%1，输出</translation>
    </message>
    <message>
        <source>%1, input</source>
        <translation>%1，输入</translation>
    </message>
    <message>
        <source>%1, drawn in rows of %2</source>
        <translation>%1，按每行 %2 个绘制</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1，取值 %2 至 %3</translation>
    </message>
    <message>
        <source>%1; cells show their index</source>
        <translation>%1；格中数字为索引</translation>
    </message>
    <message>
        <source>%1; indices</source>
        <translation>%1；索引</translation>
    </message>
    <message>
        <source>atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>w%1</source>
        <translation>w%1</translation>
    </message>
    <message>
        <source>b%1</source>
        <translation>b%1</translation>
    </message>
    <message>
        <source>x,y: thread</source>
        <translation>x,y：线程</translation>
    </message>
    <message>
        <source>(thread)</source>
        <translation>(线程)</translation>
    </message>
    <message>
        <source>numbers: index</source>
        <translation>数字：索引</translation>
    </message>
    <message>
        <source>[index]</source>
        <translation>[索引]</translation>
    </message>
    <message>
        <source>numbers: value</source>
        <translation>数字：值</translation>
    </message>
    <message>
        <source>w: warp</source>
        <translation>w：线程束</translation>
    </message>
    <message>
        <source>b: bank</source>
        <translation>b：存储体</translation>
    </message>
    <message>
        <source>#thread number</source>
        <translation>#线程编号</translation>
    </message>
    <message>
        <source>+ several threads</source>
        <translation>+ 多个线程</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>z = %1</source>
        <translation>z = %1</translation>
    </message>
    <message>
        <source>one colour per block</source>
        <translation>每个线程块一种颜色</translation>
    </message>
    <message>
        <source>one colour per %1 blocks</source>
        <translation>每 %1 个线程块一种颜色</translation>
    </message>
    <message>
        <source>one colour per warp of 32 threads</source>
        <translation>每个线程束（32 个线程）一种颜色</translation>
    </message>
    <message>
        <source>thread 0</source>
        <translation>线程 0</translation>
    </message>
    <message>
        <source>thread %1 of its block</source>
        <translation>块内线程 %1</translation>
    </message>
    <message>
        <source>first</source>
        <translation>最先</translation>
    </message>
    <message>
        <source>last, in one of the orders that a GPU may take</source>
        <translation>最后（GPU 可能采用的顺序之一）</translation>
    </message>
    <message>
        <source>least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>greatest in view</source>
        <translation>可见范围内最大</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0%</translation>
    </message>
    <message>
        <source>100% of the warp&apos;s request was needed</source>
        <translation>100%（线程束请求的利用率）</translation>
    </message>
    <message>
        <source>banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>idle thread</source>
        <translation>空闲线程</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>× masked off</source>
        <translation>× 被屏蔽</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>z %1, row %2</source>
        <translation>z %1，第 %2 行</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The memory outside %1</source>
        <translation>%1 之外的内存</translation>
    </message>
    <message>
        <source>%1 in memory: cells %2 to %3, and outside it</source>
        <translation>内存中的 %1：元素 %2 至 %3，以及界外部分</translation>
    </message>
    <message>
        <source>%1 in memory: cells %2 to %3</source>
        <translation>内存中的 %1：元素 %2 至 %3</translation>
    </message>
    <message>
        <source>out of bounds</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>misaligned</source>
        <translation>未对齐</translation>
    </message>
    <message>
        <source>never written</source>
        <translation>从未写入</translation>
    </message>
    <message>
        <source>written by several</source>
        <translation>多个线程写入</translation>
    </message>
    <message>
        <source>race</source>
        <translation>数据竞争</translation>
    </message>
    <message>
        <source>apart at a barrier</source>
        <translation>在屏障处分歧</translation>
    </message>
    <message>
        <source>read unwritten</source>
        <translation>未写先读</translation>
    </message>
    <message>
        <source>wrong value</source>
        <translation>值有误</translation>
    </message>
    <message>
        <source>never ends</source>
        <translation>永不结束</translation>
    </message>
    <message>
        <source>stopped the launch</source>
        <translation>导致启动终止</translation>
    </message>
    <message>
        <source>Block %1, number %2 of %3 to run</source>
        <translation>线程块 %1（第 %2 个运行，共 %3 个）</translation>
    </message>
    <message>
        <source>%1, touches nothing.</source>
        <translation>%1没有任何访问。</translation>
    </message>
    <message>
        <source>%1, is about to start.</source>
        <translation>%1即将开始。</translation>
    </message>
    <message>
        <source>%1: all have reached the barrier on line %2.</source>
        <translation>%1：所有线程都已到达第 %2 行的屏障。</translation>
    </message>
    <message>
        <source>prints</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>%1: warp %2 %3 on line %4</source>
        <translation>%1：线程束 %2 在第 %4 行%3</translation>
    </message>
    <message>
        <source>%1, %2 of %3 lanes masked off</source>
        <translation>%1，%3 个通道中有 %2 个被屏蔽</translation>
    </message>
    <message>
        <source>%1; the block&apos;s later steps are left out</source>
        <translation>%1；该线程块此后的步骤已略去</translation>
    </message>
    <message>
        <source>grid %1, block %2</source>
        <translation>网格 %1，线程块 %2</translation>
    </message>
    <message>
        <source>%1: size %2, %3</source>
        <translation>%1：尺寸 %2，%3</translation>
    </message>
    <message>
        <source>Thread %1 of block %2</source>
        <translation>线程块 %2 的线程 %1</translation>
    </message>
    <message>
        <source>%1 %2 %3, the cell at %4.</source>
        <translation>%1 %2 %3，即位于 %4 的元素。</translation>
    </message>
    <message>
        <source>one block of one thread</source>
        <translation>1 个线程块，1 个线程</translation>
    </message>
    <message>
        <source>one block of %1 threads</source>
        <translation>1 个线程块，%1 个线程</translation>
    </message>
    <message>
        <source>x: thread</source>
        <translation>x：线程</translation>
    </message>
    <message>
        <source>(x,y): block</source>
        <translation>(x,y)：线程块</translation>
    </message>
    <message>
        <source>%1, %2 cells a pixel</source>
        <translation>%1，每个像素 %2 个元素</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 cell of %2</source>
        <translation>%2 的 %1 个元素</translation>
    </message>
    <message>
        <source>%1 cells of %2</source>
        <translation>%2 的 %1 个元素</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>0 个元素</translation>
    </message>
    <message>
        <source>%1 reads %2; it writes %3.</source>
        <translation>%1 读取 %2；写入 %3。</translation>
    </message>
    <message>
        <source>Warp %1 of block %2</source>
        <translation>线程块 %2 的线程束 %1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>In the block&apos;s first %1 steps: %2</source>
        <translation>在这个线程块的前 %1 步中：%2</translation>
    </message>
    <message>
        <source>Round %1 of at least %2</source>
        <translation>第 %1 轮，至少共 %2 轮</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Phase %1 of %2</source>
        <translation>第 %1 阶段，共 %2 个阶段</translation>
    </message>
    <message>
        <source>No result is computed from %1. It may still steer a branch or an address.</source>
        <translation>没有任何结果由 %1 计算得出。它仍可能决定某个分支或地址。</translation>
    </message>
    <message>
        <source>%1 goes into %2.</source>
        <translation>%1 参与计算了 %2。</translation>
    </message>
    <message>
        <source>No thread writes %1.</source>
        <translation>没有线程写入 %1。</translation>
    </message>
    <message>
        <source>%1 is computed from no input cell. Inputs may still steer a branch or an address.</source>
        <translation>%1 不是由输入元素计算得出的。输入仍可能决定某个分支或地址。</translation>
    </message>
    <message>
        <source>%1 comes from %2.</source>
        <translation>%1 来自 %2。</translation>
    </message>
    <message>
        <source>%1 There may be more: the trace covers %2 of %3 blocks whole.</source>
        <translation>%1 可能还有更多：追踪只完整覆盖了 %3 个线程块中的 %2 个。</translation>
    </message>
    <message>
        <source>The kernel has no branch.</source>
        <translation>这个核函数没有分支。</translation>
    </message>
    <message>
        <source>Branches, in %1 of %2 blocks</source>
        <translation>分支（%2 个线程块中的 %1 个）</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>line %1: %2 of %3 warps diverge</source>
        <translation>第 %1 行：%3 个线程束中有 %2 个发散</translation>
    </message>
    <message>
        <source>%1, shared</source>
        <translation>%1，共享</translation>
    </message>
    <message>
        <source>%1 in use of %2, shared in block %3</source>
        <translation>%2 中用到 %1，线程块 %3 的共享内存</translation>
    </message>
    <message>
        <source>bold: value</source>
        <translation>粗体：值</translation>
    </message>
    <message>
        <source>shared cells name their source</source>
        <translation>共享元素上标有来源</translation>
    </message>
    <message>
        <source>numbers: value, rounded</source>
        <translation>数字：值（已舍入）</translation>
    </message>
    <message>
        <source>read in this phase</source>
        <translation>本阶段读取</translation>
    </message>
    <message>
        <source>read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>halo: read, but outside its own cells</source>
        <translation>光晕区：被读取，但在自己的元素之外</translation>
    </message>
    <message>
        <source>read %1 times</source>
        <translation>读取 %1 次</translation>
    </message>
    <message>
        <source>read once</source>
        <translation>读取 1 次</translation>
    </message>
    <message>
        <source>%1 by the blocks that have run</source>
        <translation>%1（只计已运行的线程块）</translation>
    </message>
    <message>
        <source>the warp stays together</source>
        <translation>线程束不发散</translation>
    </message>
    <message>
        <source>it diverges; stronger is more often</source>
        <translation>发散；颜色越深，次数越多</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>after barrier %1: %2</source>
        <translation>第 %1 个屏障后：%2</translation>
    </message>
    <message>
        <source>How %1 is made</source>
        <translation>%1 是怎样算出来的</translation>
    </message>
    <message>
        <source>What %1 goes into</source>
        <translation>%1 参与了哪些计算</translation>
    </message>
    <message>
        <source>wrong warp mask</source>
        <translation>线程束掩码错误</translation>
    </message>
    <message>
        <source>arrays overlap</source>
        <translation>数组重叠</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>从未读取</translation>
    </message>
    <message>
        <source>loses precision</source>
        <translation>损失精度</translation>
    </message>
    <message>
        <source>%1: thread %2 has just run line %3.</source>
        <translation>%1：线程 %2 刚执行完第 %3 行。</translation>
    </message>
    <message>
        <source>in the tree: input, write, shuffle</source>
        <translation>树中：输入、写入、洗牌</translation>
    </message>
    <message>
        <source>shuffle %1</source>
        <translation>第 %1 次洗牌</translation>
    </message>
    <message>
        <source>wrong use of a texture</source>
        <translation>纹理用法有误</translation>
    </message>
    <message>
        <source>numbers: lane</source>
        <translation>数字：通道</translation>
    </message>
    <message>
        <source>lane 0</source>
        <translation>通道 0</translation>
    </message>
    <message>
        <source>lane 31 of its warp</source>
        <translation>所在线程束的通道 31</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>There are no timers to compare. Measure them as in: gridlens bench KERNEL --series timers</source>
        <translation>没有可比较的计时方法。请这样测量：gridlens bench KERNEL --series timers</translation>
    </message>
    <message>
        <source>This chart has no times at %1. It has them at: %2.</source>
        <translation>此图没有尺寸 %1 的耗时。已有的尺寸：%2。</translation>
    </message>
    <message>
        <source>%1 was not saved: a results file holds one run of your own. Measure one, or save these runs as CSV.</source>
        <translation>未保存 %1：结果文件只存放你自己的一次测量。请先测量，或把这些测量存为 CSV。</translation>
    </message>
    <message>
        <source>--pixels takes a width and a height, each from %2 to %3, such as 2400x1600, and &quot;%1&quot; is not that.</source>
        <translation>--pixels 需要宽和高，均在 %2 到 %3 之间，如 2400x1600，而“%1”不符合。</translation>
    </message>
    <message>
        <source>--dpi takes a whole number from %2 to %3, and &quot;%1&quot; is not one.</source>
        <translation>--dpi 需要 %2 到 %3 之间的整数，而“%1”不符合。</translation>
    </message>
    <message>
        <source>A block of %2 threads does not fit on an SM of the %1, so the launch would fail.</source>
        <translation>%1 的一个 SM 容纳不下 %2 个线程的线程块，启动会失败。</translation>
    </message>
    <message>
        <source>Each thread needs %1 of the SM&apos;s %3 registers, and each block %2 of shared memory. Use smaller blocks.</source>
        <translation>SM 共有 %3 个寄存器，每个线程需要 %1 个，每个线程块还需要 %2 共享内存。请用更小的线程块。</translation>
    </message>
    <message>
        <source>Blocks too small for the %1: they fill %2 of each SM, and %3 have to be started.</source>
        <translation>对 %1 来说线程块太小：每个 SM 只用到 %2，还要启动 %3 个线程块。</translation>
    </message>
    <message>
        <source>Blocks too small for the %1: they fill %2 of each SM.</source>
        <translation>对 %1 来说线程块太小：每个 SM 只用到 %2。</translation>
    </message>
    <message>
        <source>Blocks too small for the %1: %2 have to be started.</source>
        <translation>对 %1 来说线程块太小：要启动 %2 个之多。</translation>
    </message>
    <message>
        <source>Registers limit occupancy on the %1 to %2.</source>
        <translation>寄存器把 %1 上的占用率限制在 %2。</translation>
    </message>
    <message>
        <source>Shared memory limits occupancy on the %1 to %2.</source>
        <translation>共享内存把 %1 上的占用率限制在 %2。</translation>
    </message>
    <message>
        <source>Scattered requests: warps use %1 of the bytes that they fetch.</source>
        <translation>访问未合并：线程束取回的字节只用到 %1。</translation>
    </message>
    <message>
        <source>Memory comes in sectors of 32 bytes, and on line %1 a request fetches %2 of them to use %3 bytes. Give neighbouring lanes neighbouring addresses: let threadIdx.x run along a row, in blocks at least 8 wide. If one matrix has to be read down its columns, try blocks of 8x32.</source>
        <translation>内存以 32 字节的扇区为单位传输，第 %1 行的一次请求取回 %2 个扇区，却只用 %3 字节。要合并访问，就让相邻通道访问相邻地址：让 threadIdx.x 沿行变化，线程块宽度至少为 8。如果某个矩阵必须按列读取，试试 8x32 的线程块。</translation>
    </message>
    <message>
        <source>Bank conflicts: shared memory on line %1 takes %2 times the work that it needs.</source>
        <translation>存储体冲突：第 %1 行访问共享内存的开销是必要开销的 %2 倍。</translation>
    </message>
    <message>
        <source>A warp always has 32 lanes, and a block of %1 leaves some of them without a thread. Make the block a multiple of 32 threads.</source>
        <translation>线程束总有 32 个通道，线程块大小为 %1 时，部分通道分不到线程。请把线程块的线程数设为 32 的倍数。</translation>
    </message>
    <message>
        <source>Scattered requests, bank conflicts and idle lanes show once the checks have run the kernel.</source>
        <translation>等检查运行完核函数，就会显示未合并的访问、存储体冲突和空闲通道。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses address %3, so its pointer is null. Point it at a matrix before using it.</source>
        <translation>线程块 %2 的线程 %1 访问地址 %3，说明用的是空指针。使用前请先让它指向某个矩阵。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 goes outside one of its local arrays. An array of N cells ends at index N - 1: compare the index with the length, with &lt; and not &lt;=.</source>
        <translation>线程块 %2 的线程 %1 访问局部数组时越界。N 个元素的数组，最后一个索引是 N - 1：比较索引与长度时要用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes to %3, which is in constant memory. Only the host can fill it, with cudaMemcpyToSymbol. Write to a __device__ variable or a matrix instead.</source>
        <translation>线程块 %2 的线程 %1 写入 %3，但它在常量内存中，只能由主机用 cudaMemcpyToSymbol 写入。请改为写入 __device__ 变量或矩阵。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3[%4], but the launch gives it %5 bytes, which hold %6 cells. The launch&apos;s third number counts bytes: multiply the cells that a block needs by %7.</source>
        <translation>线程块 %2 的线程 %1 访问 %3[%4]，但启动时只给了它 %5 字节，即 %6 个元素。执行配置的第三个参数以字节计：请把线程块所需的元素个数乘以 %7。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses cell %4 of the shared array %3, which has %5 cells and ends at %6. Index it by threadIdx and not by the place in the grid, and make it large enough for a block of %7.</source>
        <translation>线程块 %2 的线程 %1 访问共享数组 %3 的元素 %4，但它只有 %5 个元素，最后一个是 %6。请用 threadIdx 而不是全局位置作索引，并让它足够 %7 的线程块使用。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3[%4], before the first cell. The first row or cell has no neighbour before it: guard the index against going below 0.</source>
        <translation>线程块 %2 的线程 %1 访问 %3[%4]，在第一个元素之前。第一行或第一个元素前面没有邻居：请加上检查，防止索引小于 0。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3[%4], which is what %5 becomes in an unsigned index. Guard against going below 0 before you subtract, or make the index an int.</source>
        <translation>线程块 %2 的线程 %1 访问 %3[%4]，这是 %5 作为无符号索引的结果。请在做减法之前确认不会小于 0，或把索引改为 int。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. %3 has %6 rows of %7 cells, so its index is row * %7 + column, with the row below %6 and the column below %7. Check the row length, and any offset at the edge.</source>
        <translation>线程块 %2 的线程 %1 读取 %3[%4]，但最后一个元素是 %3[%5]。%3 有 %6 行，每行 %7 个元素，索引应为“行号 * %7 + 列号”，行号小于 %6，列号小于 %7。请检查行的长度和边缘处的偏移。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. %3 has %6 rows of %7 cells, so its index is row * %7 + column, with the row below %6 and the column below %7. Check the row length, and any offset at the edge.</source>
        <translation>线程块 %2 的线程 %1 写入 %3[%4]，但最后一个元素是 %3[%5]。%3 有 %6 行，每行 %7 个元素，索引应为“行号 * %7 + 列号”，行号小于 %6，列号小于 %7。请检查行的长度和边缘处的偏移。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. It is a spare thread: in %9 the grid covers %6 cells, and there are %7. Let a thread go on only if its %9 index is &lt; %8.</source>
        <translation>线程块 %2 的线程 %1 读取 %3[%4]，但最后一个元素是 %3[%5]。它是多余的线程：网格在 %9 方向覆盖 %6 个元素，实际只有 %7 个。请只让 %9 方向索引 &lt; %8 的线程继续执行。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. It is a spare thread: in %9 the grid covers %6 cells, and there are %7. Let a thread go on only if its %9 index is &lt; %8.</source>
        <translation>线程块 %2 的线程 %1 写入 %3[%4]，但最后一个元素是 %3[%5]。它是多余的线程：网格在 %9 方向覆盖 %6 个元素，实际只有 %7 个。请只让 %9 方向索引 &lt; %8 的线程继续执行。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 waits at the barrier on line %3 while thread %4 waits at the one on line %5. Every thread of a block must reach the same __syncthreads(): move it out of the branch.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行的屏障处等待，线程 %4 却在第 %5 行的屏障处等待。同一线程块的所有线程必须到达同一个 __syncthreads()：请把它移到分支之外。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3 before anything has written it, so it gets whatever was left there. Give the cell a value first, or add up in a local variable and store that.</source>
        <translation>线程块 %2 的线程 %1 读取了尚未写入的 %3，得到的是残留的值。请先给该元素赋值，或在局部变量中累加后再存入。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3, which no thread of the block has written. Shared memory does not start at 0. Fill every cell that is read, even a spare thread&apos;s, and then __syncthreads().</source>
        <translation>线程块 %2 的线程 %1 读取 %3，但块内没有线程写过它。共享内存的初值不是 0。凡是要读的元素都须先写入，多余线程对应的也不例外，然后调用 __syncthreads()。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 and thread %3 of block %4 both write %5, and a GPU keeps whichever comes last. Give each thread a cell of its own: does the index use every threadIdx and blockIdx that varies?</source>
        <translation>线程块 %2 的线程 %1 和线程块 %4 的线程 %3 都写入 %5，GPU 只保留最后写入的值。请让每个线程写自己的元素：索引是否用上了所有会变化的 threadIdx 和 blockIdx？</translation>
    </message>
    <message>
        <source>Threads %1 and %3 of block %2 both write %5, and a GPU keeps whichever comes last. Give each thread a cell of its own, or let only one write it, as with if (threadIdx.x == 0).</source>
        <translation>线程块 %2 的线程 %1 和线程 %3 都写入 %5，GPU 只保留最后写入的值。请让每个线程写自己的元素，或只让一个线程写，如 if (threadIdx.x == 0)。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %5 on line %6, and thread %3 writes it on line %7 with no barrier between them. A GPU keeps whichever comes last. Put __syncthreads() between the two, or give each thread a cell of its own.</source>
        <translation>线程块 %2 的线程 %1 在第 %6 行写入 %5，线程 %3 在第 %7 行也写入它，中间没有屏障。GPU 只保留最后写入的值。请在两者之间加上 __syncthreads()，或让每个线程写自己的元素。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 and thread %3 of block %4 both write %5. Thread %6 is a spare one: the grid covers %7 columns and a row has %8, so its index wraps into the next row. Let a thread go on only if its column is &lt; %9.</source>
        <translation>线程块 %2 的线程 %1 和线程块 %4 的线程 %3 都写入 %5。线程 %6 是多余的：网格覆盖 %7 列，而每行只有 %8 列，它的索引绕到了下一行。请只让列号 &lt; %9 的线程继续执行。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 and thread %3 of block %4 both write the same value to %5. That does no harm if it is a flag. Otherwise let one thread write it, or give each a cell of its own.</source>
        <translation>线程块 %2 的线程 %1 和线程块 %4 的线程 %3 向 %5 写入相同的值。如果它是标志位，这没有问题；否则请只让一个线程写，或让每个线程写自己的元素。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 and thread %3 of block %4 both update %5. Each may read the old value before the other has stored the new one, and then an update is lost. Use an atomic, such as atomicAdd.</source>
        <translation>线程块 %2 的线程 %1 和线程块 %4 的线程 %3 都更新 %5。一方可能在另一方存入新值之前读到旧值，于是丢失一次更新。请使用 atomicAdd 等原子操作。</translation>
    </message>
    <message>
        <source>Thread %5 of block %7 reads %3 while thread %1 of block %2 is changing it, so it may work on a value that is out of date. An atomic, such as atomicAdd, reads and writes in one step.</source>
        <translation>线程块 %7 的线程 %5 读取 %3 时，线程块 %2 的线程 %1 正在修改它，读到的可能是过时的值。atomicAdd 等原子操作能一步完成读和写。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3 on line %4, and thread %5 reads it on line %6 with no barrier between them, so the read may come first. Put __syncthreads() after line %4, once the writes are done.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行写入 %3，线程 %5 在第 %6 行读取它，中间没有屏障，读可能先于写。请在第 %4 行之后、写入完成处加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 overwrites %3 on line %4 while thread %5 may still have to read the old value on line %6. Put __syncthreads() after line %6, once the reads are done.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行覆盖 %3，而线程 %5 可能还要在第 %6 行读取旧值。请在第 %6 行之后、读取完成处加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>On line %4, thread %1 of block %2 writes %3 and thread %5 reads it, and either may come first. In a loop, end each round with __syncthreads(). Otherwise read into a local variable, __syncthreads(), and then write.</source>
        <translation>在第 %4 行，线程块 %2 的线程 %1 写入 %3，线程 %5 读取它，先后没有保证。若在循环中，请在每轮末尾加上 __syncthreads()；否则先读入局部变量，调用 __syncthreads()，再写入。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %7 reads it on line %6. Blocks run in any order, and no barrier joins them. Write to a second matrix, or use two launches.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行写入 %3，线程块 %7 的线程 %5 在第 %6 行读取它。线程块的执行顺序是任意的，块与块之间也没有屏障。请写入另一个矩阵，或分两次启动。</translation>
    </message>
    <message>
        <source>Cells %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 cells. Round up: %7.</source>
        <translation>%3 的元素 %1 至 %2 从未写入：%4 个线程块，每块 %5 个线程，只覆盖 %6 个元素中的 %1 个。请向上取整：%7。</translation>
    </message>
    <message>
        <source>Columns %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 columns. Round up: %7.</source>
        <translation>%3 的第 %1 至 %2 列从未写入：%4 个宽为 %5 的线程块只覆盖 %6 列中的 %1 列。请向上取整：%7。</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 rows. Round up: %7.</source>
        <translation>%3 的第 %1 至 %2 行从未写入：%4 个高为 %5 的线程块只覆盖 %6 行中的 %1 行。请向上取整：%7。</translation>
    </message>
    <message>
        <source>Slices %1 to %2 of %3 are never written: %4 blocks of %5 cover %1 of %6 slices. Round up: %7.</source>
        <translation>%3 的第 %1 至 %2 层从未写入：%4 个深为 %5 的线程块只覆盖 %6 层中的 %1 层。请向上取整：%7。</translation>
    </message>
    <message>
        <source>Columns %1 to %2 and rows %4 to %5 of %3 are never written: %6 blocks cover %7 cells. Round up: %8 across, and %9 down.</source>
        <translation>%3 的第 %1 至 %2 列和第 %4 至 %5 行从未写入：%6 个线程块只覆盖 %7 个元素。请向上取整：横向 %8，纵向 %9。</translation>
    </message>
    <message>
        <source>Columns %1 to %2 of %3 are never written. The kernel takes its column from y, where the grid covers %1 of the %4, but the grid is sized with x for columns. Swap x and y in the kernel, or in the grid.</source>
        <translation>%3 的第 %1 至 %2 列从未写入。核函数用 y 算列号，网格在 y 方向只覆盖 %4 列中的 %1 列，因为网格是按 x 对应列来设置的。请在核函数或网格中交换 x 和 y。</translation>
    </message>
    <message>
        <source>Rows %1 to %2 of %3 are never written. The kernel takes its row from x, where the grid covers %1 of the %4, but the grid is sized with y for rows. Swap x and y in the kernel, or in the grid.</source>
        <translation>%3 的第 %1 至 %2 行从未写入。核函数用 x 算行号，网格在 x 方向只覆盖 %4 行中的 %1 行，因为网格是按 y 对应行来设置的。请在核函数或网格中交换 x 和 y。</translation>
    </message>
    <message>
        <source>%1 of the %2 cells of %3 are never written, the first at %4. Does the grid cover the matrix, and does each thread get an index of its own?</source>
        <translation>%3 的 %2 个元素中有 %1 个从未写入，第一个位于 %4。网格覆盖整个矩阵了吗？每个线程的索引都各不相同吗？</translation>
    </message>
    <message>
        <source>On random inputs, %3 differs from the CPU&apos;s result in %4 of %5 cells. The first is %6, where thread %1 of block %2 writes %7 and the CPU has %8. Every access is legal, so follow that thread: does it read the cells that it should, and combine them as it should?</source>
        <translation>输入随机数据时，%3 的 %5 个元素中有 %4 个与 CPU 的结果不同。第一个是 %6：线程块 %2 的线程 %1 写入 %7，CPU 的结果是 %8。所有访问都合法，请跟踪这个线程：它读的元素对吗？算法对吗？</translation>
    </message>
    <message>
        <source>%1 is empty. Type whole numbers, such as 8 or 8x6.</source>
        <translation>%1 为空。请输入整数，如 8 或 8x6。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not made of whole numbers. Type them like 8 or 8x6.</source>
        <translation>%1：“%2”不是整数。请按 8 或 8x6 的形式输入。</translation>
    </message>
    <message>
        <source>%1: %2 is too small. Each number must be at least %3.</source>
        <translation>%1：%2 太小。每个数至少为 %3。</translation>
    </message>
    <message>
        <source>%1: %2 is too large. CUDA keeps each number in 32 bits, which hold at most %3.</source>
        <translation>%1：%2 太大。CUDA 用 32 位存放每个数，最大为 %3。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has more than three numbers. CUDA has only x, y and z.</source>
        <translation>%1：“%2”超过了三个数。CUDA 只有 x、y、z 三维。</translation>
    </message>
    <message>
        <source>%1: in &quot;%2&quot; a comma could separate axes or thousands. Write numbers without commas and put x between axes, like 1024x768.</source>
        <translation>%1：“%2”中的逗号既可能分隔维度，也可能是千位分隔符。数字中请不要加逗号，维度之间用 x，如 1024x768。</translation>
    </message>
    <message>
        <source>A block of %1 has no threads, so a GPU refuses the launch. Each number must be at least 1.</source>
        <translation>%1 的线程块不含线程，GPU 会拒绝启动。每个数至少为 1。</translation>
    </message>
    <message>
        <source>A grid of %1 has no blocks, so a GPU refuses the launch. Round up when you divide the size by the block.</source>
        <translation>大小为 %1 的网格不含线程块，GPU 会拒绝启动。用尺寸除以线程块大小时，请向上取整。</translation>
    </message>
    <message>
        <source>The block is %1 deep, and CUDA allows at most %2 in z. A GPU refuses the launch. Put the long side on x.</source>
        <translation>线程块的深度为 %1，而 CUDA 规定 z 方向最多为 %2，GPU 会拒绝启动。请把长边放在 x 方向。</translation>
    </message>
    <message>
        <source>%1 comes with its program&apos;s own data, so its size stays %2. Change the size in the program.</source>
        <translation>%1 使用所在程序自己的数据，尺寸固定为 %2。请在程序中修改尺寸。</translation>
    </message>
    <message>
        <source>The program gave %1 %2 cells, and a shape of %3 has %4.</source>
        <translation>程序给 %1 分配了 %2 个元素，而形状 %3 有 %4 个。</translation>
    </message>
    <message>
        <source>This size needs %1 of memory, and this computer can spare %2. Choose a smaller size.</source>
        <translation>这个尺寸需要 %1 内存，本机只能提供 %2。请选小一些的尺寸。</translation>
    </message>
    <message>
        <source>The system refused %1 of memory. Choose a smaller size.</source>
        <translation>系统拒绝分配 %1 内存。请选小一些的尺寸。</translation>
    </message>
    <message>
        <source>%1 has no parameters, so it takes no --arg.</source>
        <translation>%1 没有参数，不能使用 --arg。</translation>
    </message>
    <message>
        <source>%1 has no parameter called &quot;%2&quot;. It has: %3.</source>
        <translation>%1 没有名为“%2”的参数。它的参数有：%3。</translation>
    </message>
    <message>
        <source>%1 is of type %2, which cannot hold &quot;%3&quot;.</source>
        <translation>%1 的类型是 %2，存不下“%3”。</translation>
    </message>
    <message>
        <source>A matrix of %1 is too large: an int index reaches only %2 cells. Choose a smaller size.</source>
        <translation>%1 的矩阵太大：int 索引最多只能访问 %2 个元素。请选小一些的尺寸。</translation>
    </message>
    <message>
        <source>A grid of %1 with blocks of %2 is more than the %3 threads that GridLens can follow.</source>
        <translation>网格为 %1、线程块为 %2 时，线程数超过了 GridLens 能跟踪的 %3 个。</translation>
    </message>
    <message>
        <source>%1 moves %2 cells at a time, so the width must be a multiple of %2. With a width of %3, rows start at addresses that a GPU rejects as misaligned. Try %4.</source>
        <translation>%1 一次访问 %2 个元素，所以宽度必须是 %2 的倍数。宽度为 %3 时，行首地址未对齐，GPU 会拒绝访问。试试 %4。</translation>
    </message>
    <message>
        <source>At a size of %2, %1 has no cell to compute. Choose a larger size.</source>
        <translation>尺寸为 %2 时，%1 没有可计算的元素。请选大一些的尺寸。</translation>
    </message>
    <message>
        <source>Matrix %1 would be %2, which has no cells.</source>
        <translation>矩阵 %1 将是 %2，不含任何元素。</translation>
    </message>
    <message>
        <source>This launch has %1 threads that print, and a run keeps the lines of at most %2. Choose a smaller launch.</source>
        <translation>本次启动有 %1 个线程要打印，而一次运行最多保留 %2 个线程的输出。请缩小启动规模。</translation>
    </message>
    <message>
        <source>The kernel printed %1 lines where %2 were expected. This one is missing: %3</source>
        <translation>核函数打印了 %1 行，应为 %2 行。缺少这一行：%3</translation>
    </message>
    <message>
        <source>The kernel printed %1 lines where %2 were expected. This one is not expected: %3</source>
        <translation>核函数打印了 %1 行，应为 %2 行。不该有这一行：%3</translation>
    </message>
    <message>
        <source>%1 differs from the CPU&apos;s result in %2 of %3 cells. The first, %4, was never written. Does the grid cover the matrix?</source>
        <translation>%1 的 %3 个元素中有 %2 个与 CPU 的结果不同。第一个是 %4，它从未写入。网格覆盖整个矩阵了吗？</translation>
    </message>
    <message>
        <source>%1 differs from the CPU&apos;s result in %2 of %3 cells. The first, %4, holds %5 where the CPU has %6.</source>
        <translation>%1 的 %3 个元素中有 %2 个与 CPU 的结果不同。第一个是 %4，值为 %5，CPU 的结果是 %6。</translation>
    </message>
    <message>
        <source>%1 halves its block down to one warp, so the block must be one row of a power of two, %2 or more. %3 is not: try %4.</source>
        <translation>%1 把线程块逐次折半，直到只剩一个线程束，所以线程块必须是一维的，大小为 2 的幂且不小于 %2。%3 不符合，试试 %4。</translation>
    </message>
    <message>
        <source>--shared: &quot;%1&quot; is not a number of bytes. Type a whole number, such as 1024.</source>
        <translation>--shared：“%1”不是字节数。请输入整数，如 1024。</translation>
    </message>
    <message>
        <source>Compiling a kernel needs NVRTC, which is part of the CUDA toolkit, 12 or later, and needs no GPU. Install the toolkit, or name its folder in CUDAToolkit_ROOT. It is not in: %1.</source>
        <translation>编译核函数需要 NVRTC，它包含在 CUDA Toolkit（12 或更高版本）中，不需要 GPU。请安装 CUDA Toolkit，或用 CUDAToolkit_ROOT 指明其位置。已查找过：%1。</translation>
    </message>
    <message>
        <source>%1 has host code, so it needs nvcc from the CUDA toolkit, 12 or later. Install the toolkit, name its folder in CUDAToolkit_ROOT, or put the kernel in a file of its own.</source>
        <translation>%1 含有主机代码，需要 CUDA Toolkit（12 或更高版本）中的 nvcc。请安装 CUDA Toolkit，或用 CUDAToolkit_ROOT 指明其位置，或把核函数单独放在一个文件中。</translation>
    </message>
    <message>
        <source>%1 could not finish: %2.</source>
        <translation>%1 未能完成：%2。</translation>
    </message>
    <message>
        <source>%1 does not compile:
%2</source>
        <translation>%1 编译失败：
%2</translation>
    </message>
    <message>
        <source>%1 has no __global__ function.</source>
        <translation>%1 中没有 __global__ 函数。</translation>
    </message>
    <message>
        <source>%1 has no kernel called &quot;%2&quot;. It has: %3.</source>
        <translation>%1 中没有名为“%2”的核函数。现有：%3。</translation>
    </message>
    <message>
        <source>%1 has several kernels: %2. Choose one with %1:NAME.</source>
        <translation>%1 中有多个核函数：%2。请用 %1:NAME 选择一个。</translation>
    </message>
    <message>
        <source>%1 does not point at numbers of one type, so it cannot be made a matrix, and --arg cannot give it either. Use a pointer such as float* or float4*.</source>
        <translation>%1 指向的不是同一类型的数，无法当作矩阵，也无法用 --arg 指定。请使用 float* 或 float4* 这样的指针。</translation>
    </message>
    <message>
        <source>%1 is neither a number, a pointer nor a struct of those, so --arg cannot give it.</source>
        <translation>%1 不是数、指针或由它们组成的结构体，无法用 --arg 指定。</translation>
    </message>
    <message>
        <source>A parameter of %1 has no name, so --arg cannot give it. Give it one.</source>
        <translation>%1 有一个参数没有名字，无法用 --arg 指定。请给它命名。</translation>
    </message>
    <message>
        <source>%1 already holds frames. Choose an empty folder, so that none is overwritten.</source>
        <translation>%1 中已有帧图片。请选择空文件夹，以免覆盖。</translation>
    </message>
    <message>
        <source>%1 has more than %2 cells, too many to list. Choose one with --cell X,Y, or draw them with --out FILE.png.</source>
        <translation>%1 的元素超过 %2 个，无法一一列出。请用 --cell X,Y 选择一个，或用 --out FILE.png 绘图。</translation>
    </message>
    <message>
        <source>%1 has no matrix, so it has no cells.</source>
        <translation>%1 没有矩阵，也就没有元素。</translation>
    </message>
    <message>
        <source>There is no cell %1: %2 is %3, columns first, so its last cell is %4.</source>
        <translation>没有元素 %1：%2 为 %3（先列后行），最后一个元素是 %4。</translation>
    </message>
    <message>
        <source>The last cell of %1 is %1[%2].</source>
        <translation>%1 的最后一个元素是 %1[%2]。</translation>
    </message>
    <message>
        <source>Thread numbers go from 0 to %1.</source>
        <translation>线程编号的范围是 0 到 %1。</translation>
    </message>
    <message>
        <source>There is no such thread in a grid of %1 with blocks of %2. Give the thread first, then its block, each counted from 0.</source>
        <translation>网格为 %1、线程块为 %2 时没有这个线程。请先写线程，再写线程块，都从 0 算起。</translation>
    </message>
    <message>
        <source>Nothing has been drawn yet.</source>
        <translation>还没有绘制任何内容。</translation>
    </message>
    <message>
        <source>Name at least one source file: .cu, .cpp or .c.</source>
        <translation>请至少指定一个源文件：.cu、.cpp 或 .c。</translation>
    </message>
    <message>
        <source>%1 is a whole program, which needs NVIDIA&apos;s compiler, and no nvcc was found. Install the CUDA toolkit (no GPU is needed), or set CUDAToolkit_ROOT to its folder.</source>
        <translation>%1 是完整的程序，需要 NVIDIA 的编译器，但没有找到 nvcc。请安装 CUDA Toolkit（不需要 GPU），或把 CUDAToolkit_ROOT 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>nvcc could not run the C++ compiler that it needs for host code. Install g++.</source>
        <translation>nvcc 无法运行编译主机代码所需的 C++ 编译器。请安装 g++。</translation>
    </message>
    <message>
        <source>This copy of GridLens lacks %1, which programs are linked to. Install it again.</source>
        <translation>这份 GridLens 缺少链接程序所需的 %1。请重新安装。</translation>
    </message>
    <message>
        <source>%1, line %2: there is no %3. Books and blogs keep such a header with their sample code: save it beside this file, or give its folder with -I.</source>
        <translation>%1 第 %2 行：找不到 %3。这类头文件通常随书籍或博客的示例代码提供：请把它存到本文件旁边，或用 -I 指定所在的文件夹。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 exists only on Windows. Remove the line, and use &lt;chrono&gt; for timers and getchar() to wait for a key.</source>
        <translation>%1 第 %2 行：%3 只在 Windows 上才有。请删除这一行，计时改用 &lt;chrono&gt;，等待按键改用 getchar()。</translation>
    </message>
    <message>
        <source>%1 is defined in more than one of the files. Keep one, or mark it static or inline.</source>
        <translation>%1 在多个文件中都有定义。请只保留一处，或加上 static 或 inline。</translation>
    </message>
    <message>
        <source>void main was read as int main. Only Visual Studio accepts it as it is.</source>
        <translation>void main 已按 int main 处理。只有 Visual Studio 接受原来的写法。</translation>
    </message>
    <message>
        <source>Several files open as one program, but none of these %1 has a main. To look at a kernel, open its file alone.</source>
        <translation>多个文件会作为一个程序打开，但这 %1 个文件都没有 main。要查看核函数，请单独打开它所在的文件。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已被停止。</translation>
    </message>
    <message>
        <source>The program ended with exit code %1.</source>
        <translation>程序已结束，退出码为 %1。</translation>
    </message>
    <message>
        <source>The program crashed: %1.</source>
        <translation>程序崩溃：%1。</translation>
    </message>
    <message>
        <source>The program crashed on a null pointer. Did an allocation fail, or was it never made?</source>
        <translation>程序因空指针而崩溃。是内存分配失败了，还是根本没有分配？</translation>
    </message>
    <message>
        <source>The program ran out of stack. Is there a large array inside a function? Allocate it with malloc or new, or make it static.</source>
        <translation>程序栈溢出。函数里是不是有大数组？请用 malloc 或 new 分配，或声明为 static。</translation>
    </message>
    <message>
        <source>The system killed the program, most likely because memory ran out. Use smaller sizes.</source>
        <translation>程序被系统终止，多半是内存耗尽。请用小一些的尺寸。</translation>
    </message>
    <message>
        <source>This computer ran out of memory for the simulator. Use smaller sizes.</source>
        <translation>本机内存不够模拟器使用。请用小一些的尺寸。</translation>
    </message>
    <message>
        <source>What this launch printed is lost, as on a GPU, because the program ends without waiting for it. Call cudaDeviceSynchronize() after the launch.</source>
        <translation>程序没等这次启动完成就结束了，打印的内容因此丢失，在 GPU 上也是如此。请在启动后调用 cudaDeviceSynchronize()。</translation>
    </message>
    <message>
        <source>A block of %1 has %2 threads, and the kernel&apos;s __launch_bounds__ allows %3. A GPU refuses the launch.</source>
        <translation>%1 的线程块有 %2 个线程，而核函数的 __launch_bounds__ 只允许 %3 个，GPU 会拒绝启动。</translation>
    </message>
    <message>
        <source>%1 is given a host pointer, and the kernel uses it on line %2. A GPU stops with &quot;illegal memory access&quot;. Pass the pointer that cudaMalloc gave.</source>
        <translation>传给 %1 的是主机指针，核函数在第 %2 行使用了它。GPU 会报“illegal memory access”并停止。请传入 cudaMalloc 得到的指针。</translation>
    </message>
    <message>
        <source>On line %1 the kernel follows a pointer to host memory. Copying a struct or a table copies its pointers as they are: each needs a cudaMalloc and a copy of its own.</source>
        <translation>核函数在第 %1 行通过指针访问了主机内存。拷贝结构体或指针表时，其中的指针只是原样复制：每个指针都要单独 cudaMalloc 并拷贝。</translation>
    </message>
    <message>
        <source>%1 was freed on line %2, and the kernel uses it on line %3. Free it after its last use.</source>
        <translation>%1 已在第 %2 行释放，核函数却在第 %3 行使用它。请在最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3, but nothing has written that part of %4, so it gets whatever was left there. Fill it first, by a copy or with cudaMemset.</source>
        <translation>线程块 %2 的线程 %1 读取 %3，但 %4 的这部分从未写入，得到的是残留的值。请先用拷贝或 cudaMemset 初始化。</translation>
    </message>
    <message>
        <source>%1 is used here, but is never given a first value, so it starts as whatever was left in its register. Set it where it is declared.</source>
        <translation>这里用到了 %1，但它从未赋初值，起初是寄存器中残留的值。请在声明时初始化。</translation>
    </message>
    <message>
        <source>A variable on this line is never given a first value, so it starts as whatever was left in its register. Set it where it is declared.</source>
        <translation>这一行有个变量从未赋初值，起初是寄存器中残留的值。请在声明时初始化。</translation>
    </message>
    <message>
        <source>Part of %1 is never written: the kernel&apos;s index leaves out blockIdx, so it reaches only as far as one block of %2. Add blockIdx times blockDim, and launch enough blocks.</source>
        <translation>%1 有一部分从未写入：核函数的索引漏掉了 blockIdx，只能覆盖一个 %2 的线程块的范围。请加上 blockIdx 乘 blockDim，并启动足够多的线程块。</translation>
    </message>
    <message>
        <source>This copies %1 to the host, but nothing has ever written it. Is it the kernel&apos;s output, and was the kernel launched?</source>
        <translation>这里把 %1 拷贝到主机，但它从未被写入。它是核函数的输出吗？核函数启动了吗？</translation>
    </message>
    <message>
        <source>The host uses %1, which is device memory, and crashes. Copy it to a host array with cudaMemcpy, and free it only with cudaFree.</source>
        <translation>主机访问了设备内存 %1，因而崩溃。请用 cudaMemcpy 把它拷贝到主机数组，释放也只能用 cudaFree。</translation>
    </message>
    <message>
        <source>The host uses %1, which was freed on line %2. Free it after its last use.</source>
        <translation>主机使用了已在第 %2 行释放的 %1。请在最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>%1 was already freed on line %2.</source>
        <translation>%1 已在第 %2 行释放过。</translation>
    </message>
    <message>
        <source>%1 needs a __device__ or __constant__ variable itself: not its address, its name in quotes, or a pointer from cudaMalloc.</source>
        <translation>%1 需要 __device__ 或 __constant__ 变量本身，不能是它的地址、带引号的名字或 cudaMalloc 得到的指针。</translation>
    </message>
    <message>
        <source>%1 is given a null pointer, so it does nothing. Was the memory allocated, and did that succeed?</source>
        <translation>传给 %1 的是空指针，调用没有生效。内存分配了吗？分配成功了吗？</translation>
    </message>
    <message>
        <source>%1 is given rows of %2 bytes with a pitch of %3, so it does nothing. Both are in bytes, and the pitch is at least the width.</source>
        <translation>传给 %1 的行宽为 %2 字节，pitch 却是 %3，调用没有生效。两者都以字节计，pitch 不能小于行宽。</translation>
    </message>
    <message>
        <source>%1 is given %2, which was freed on line %3, so it does nothing. Free it after its last use.</source>
        <translation>传给 %1 的 %2 已在第 %3 行释放，调用没有生效。请在最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>%1 says host to device, but its destination is on the host and its source on the device, so nothing is copied. The destination comes first; results come back with cudaMemcpyDeviceToHost.</source>
        <translation>%1 的方向是主机到设备，但目标在主机上、源在设备上，什么也没有拷贝。第一个参数是目标；取回结果要用 cudaMemcpyDeviceToHost。</translation>
    </message>
    <message>
        <source>%1 says device to host, but its destination is on the device and its source on the host, so nothing is copied. The destination comes first; inputs go out with cudaMemcpyHostToDevice.</source>
        <translation>%1 的方向是设备到主机，但目标在设备上、源在主机上，什么也没有拷贝。第一个参数是目标；送出输入要用 cudaMemcpyHostToDevice。</translation>
    </message>
    <message>
        <source>%1 needs device memory as its destination, and this is not, so it does nothing. Pass the pointer that cudaMalloc gave, without &amp;. A __device__ or __constant__ variable needs cudaMemcpyToSymbol.</source>
        <translation>%1 的目标必须是设备内存，而这里不是，调用没有生效。请传入 cudaMalloc 得到的指针，不要加 &amp;。__device__ 或 __constant__ 变量要用 cudaMemcpyToSymbol。</translation>
    </message>
    <message>
        <source>%1 needs device memory as its source, and this is not, so it does nothing. Pass the pointer that cudaMalloc gave, without &amp;. A __device__ or __constant__ variable needs cudaMemcpyFromSymbol.</source>
        <translation>%1 的源必须是设备内存，而这里不是，调用没有生效。请传入 cudaMalloc 得到的指针，不要加 &amp;。__device__ 或 __constant__ 变量要用 cudaMemcpyFromSymbol。</translation>
    </message>
    <message>
        <source>This overwrites %1 from the host, so what the launch on line %2 wrote there is never used. To fetch the result, put the host array first and use cudaMemcpyDeviceToHost.</source>
        <translation>这里用主机数据覆盖了 %1，第 %2 行的启动写入的结果就白算了。要取回结果，请把主机数组放在第一个参数，并使用 cudaMemcpyDeviceToHost。</translation>
    </message>
    <message>
        <source>%1 fills only %2 of the %4 bytes of %3, and a kernel reads beyond them. Give it the size that was allocated.</source>
        <translation>%3 共 %4 字节，%1 只填了 %2 字节，核函数却读到了这之后。请传入分配时的大小。</translation>
    </message>
    <message>
        <source>%1 fetches only %2 of the %4 bytes that kernels wrote to %3, and no other copy fetches the rest. Is its size the one that was allocated?</source>
        <translation>核函数向 %3 写入了 %4 字节，%1 只取回 %2 字节，其余部分也没有别的拷贝取回。它的大小与分配时一致吗？</translation>
    </message>
    <message>
        <source>sizeof(%1) is the size of a pointer, 8 bytes, and the array has %2. Use the number of cells times the size of one.</source>
        <translation>sizeof(%1) 是指针的大小，即 8 字节，而数组有 %2 字节。请用元素个数乘以单个元素的大小。</translation>
    </message>
    <message>
        <source>%1 is given &amp;%2, the address of the pointer and not of the array. Leave out the &amp;.</source>
        <translation>传给 %1 的 &amp;%2 是指针的地址，不是数组的地址。请去掉 &amp;。</translation>
    </message>
    <message>
        <source>A quote (%1) is opened and never closed in: %2</source>
        <translation>引号（%1）没有闭合：%2</translation>
    </message>
    <message>
        <source>%1 could not be started: %2. Begin with a program that this computer has, as in &quot;ssh lab-gpu&quot;.</source>
        <translation>无法启动 %1：%2。命令开头必须是本机已有的程序，如“ssh lab-gpu”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended before a worker answered. Check in a terminal that it can run a command without asking anything. %2</source>
        <translation>工作进程还没应答，“%1”就结束了。请在终端中确认它无需任何交互就能执行命令。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not start gridlens-worker. Install it there on the PATH, or add its full path as the last word. %2</source>
        <translation>“%1”无法启动 gridlens-worker。请把它装到对方的 PATH 中，或在命令末尾写上它的完整路径。%2</translation>
    </message>
    <message>
        <source>The worker behind &quot;%1&quot; was lost: the connection dropped, its job ran out of time, or it crashed. Finished points are kept. %2</source>
        <translation>与“%1”另一端的工作进程失去联系：可能是连接断开、作业超时或进程崩溃。已测完的数据点仍然保留。%2</translation>
    </message>
    <message>
        <source>Line %1 of the PTX cannot be read, at &quot;%2&quot;.</source>
        <translation>无法解析 PTX 第 %1 行的“%2”。</translation>
    </message>
    <message>
        <source>The kernel&apos;s debug information is damaged at byte %1.</source>
        <translation>核函数的调试信息在第 %1 字节处损坏。</translation>
    </message>
    <message>
        <source>The compiled code has no kernel called %1.</source>
        <translation>编译出的代码中没有名为 %1 的核函数。</translation>
    </message>
    <message>
        <source>The kernel takes %1 parameters and was given %2.</source>
        <translation>核函数需要 %1 个参数，实际传入 %2 个。</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters take %1 bytes, and CUDA allows %2.</source>
        <translation>核函数的参数共 %1 字节，而 CUDA 只允许 %2 字节。</translation>
    </message>
    <message>
        <source>Each thread needs %1 bytes of local memory, and CUDA allows %2. Make its arrays smaller, or keep the data in global memory.</source>
        <translation>每个线程需要 %1 字节局部内存，而 CUDA 只允许 %2 字节。请缩小数组，或把数据放在全局内存中。</translation>
    </message>
    <message>
        <source>This launch needs about %1 warp instructions, and the simulator runs at most %2. Choose a smaller size, or run it on a GPU.</source>
        <translation>本次启动约需 %1 条线程束指令，而模拟器最多执行 %2 条。请选小一些的尺寸，或在 GPU 上运行。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 is still looping after %3 warp instructions. Does the loop&apos;s condition ever turn false?</source>
        <translation>线程块 %2 的线程 %1 执行了 %3 条线程束指令后仍在循环。循环条件会变为假吗？</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 is %3 calls deep in a recursion that has not ended. A GPU&apos;s stack overflows long before that. Does each call come nearer to a case that returns without calling again?</source>
        <translation>线程块 %2 的线程 %1 已递归 %3 层，仍未结束。GPU 的栈远在这之前就会溢出。每次调用都更接近递归的终止条件吗？</translation>
    </message>
    <message>
        <source>Block %2 has printed %3 lines, and thread %1 is still printing. A GPU keeps only what its buffer for printf holds. Does the loop around this printf end? Print less, or from one thread only.</source>
        <translation>线程块 %2 已打印 %3 行，线程 %1 还在打印。GPU 只保留 printf 缓冲区装得下的内容。这个 printf 所在的循环会结束吗？请少打印一些，或只让一个线程打印。</translation>
    </message>
    <message>
        <source>The launch prints more than %1 lines, and a GPU keeps only what its buffer for printf holds. Print from fewer threads, as with if (i &lt; 10), or choose a smaller size.</source>
        <translation>本次启动打印的内容超过 %1 行，而 GPU 只保留 printf 缓冲区装得下的内容。请减少打印的线程，如 if (i &lt; 10)，或选小一些的尺寸。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>The lines of %1 begin with numbers, as in a printed listing. Delete the numbers.</source>
        <translation>%1 的各行以行号开头，像是书上的代码清单。请删除行号。</translation>
    </message>
    <message>
        <source>Line %2 of %1 has a character that is not plain ASCII, outside any comment. It may look like a space. Type that part again.</source>
        <translation>%1 第 %2 行在注释之外含有非 ASCII 字符，它可能看起来像空格。请重新输入这一部分。</translation>
    </message>
    <message>
        <source>Line %2 of %1 has %3 where the compiler needs %4. That comes from a web page, a word processor or a Chinese input method. Type it again.</source>
        <translation>%1 第 %2 行含有 %3，而编译器需要的是 %4。这通常来自网页、文字处理软件或中文输入法。请切换到英文输入后重新输入。</translation>
    </message>
    <message>
        <source>The lines begin with numbers, as in a printed listing. Delete the numbers.</source>
        <translation>各行以行号开头，像是书上的代码清单。请删除行号。</translation>
    </message>
    <message>
        <source>A character here is not plain ASCII. It may look like a space. Type that part again.</source>
        <translation>这里有非 ASCII 字符，它可能看起来像空格。请重新输入这一部分。</translation>
    </message>
    <message>
        <source>This has %1 where the compiler needs %2. Type it again.</source>
        <translation>这里是 %1，而编译器需要的是 %2。请切换到英文输入后重新输入。</translation>
    </message>
    <message>
        <source>Line %1 does not compile: %2</source>
        <translation>第 %1 行编译失败：%2</translation>
    </message>
    <message>
        <source>Unsaved work in %1 cannot be read by this version of GridLens. It has been left as it is.</source>
        <translation>此版本的 GridLens 无法读取 %1 中未保存的内容，该文件保持原样。</translation>
    </message>
    <message>
        <source>At %1 the parameters come to more than %2 numbers. Pass a large array by pointer.</source>
        <translation>到 %1 为止，参数已超过 %2 个数。大数组请用指针传递。</translation>
    </message>
    <message>
        <source>%1 has no matrix called &quot;%2&quot; to give a shape to.</source>
        <translation>%1 没有名为“%2”的矩阵，无法指定形状。</translation>
    </message>
    <message>
        <source>--shape takes NAME=SHAPE, such as A=8x6, and not &quot;%1&quot;.</source>
        <translation>--shape 的格式是 NAME=SHAPE，如 A=8x6，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be compared with %2, since it does not take the same parameters.</source>
        <translation>%1 与 %2 的参数不同，无法比对。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>This is not TOML (%1). Text, sizes included, goes in quotes: size = &quot;8x6&quot;.</source>
        <translation>这不是有效的 TOML（%1）。文本要加引号，尺寸也一样：size = &quot;8x6&quot;。</translation>
    </message>
    <message>
        <source>A GridLens file begins with format = 1.</source>
        <translation>GridLens 文件须以 format = 1 开头。</translation>
    </message>
    <message>
        <source>The file is in format %1, from a newer GridLens. This one reads up to format %2.</source>
        <translation>该文件的格式版本是 %1，来自更新的 GridLens。本程序最高支持版本 %2。</translation>
    </message>
    <message>
        <source>There is no key called &quot;%1&quot; here. The keys are: %2.</source>
        <translation>这里没有名为“%1”的键。可用的键有：%2。</translation>
    </message>
    <message>
        <source>The key %1 is missing.</source>
        <translation>缺少键 %1。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Choose from: %3.</source>
        <translation>%1 不能是“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>%1 must be true or false, with no quotes.</source>
        <translation>%1 必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>%1 must be a list of numbers, such as [1, 2].</source>
        <translation>%1 必须是数的列表，如 [1, 2]。</translation>
    </message>
    <message>
        <source>%1 must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>%1 必须是文本的列表，如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>%1 must be a table, begun with [%1].</source>
        <translation>%1 必须是以 [%1] 开头的表。</translation>
    </message>
    <message>
        <source>%1 must be a list of tables, each begun with [[%1]].</source>
        <translation>%1 必须是表的列表，每个表以 [[%1]] 开头。</translation>
    </message>
    <message>
        <source>%1 takes three numbers: the zoom, and the x and y of the middle, from 0 to 1.</source>
        <translation>%1 需要三个数：缩放倍数，以及中心的 x 和 y（0 到 1）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be saved in a scene, since it is not UTF-8.</source>
        <translation>“%1”不是 UTF-8 编码，无法存入场景。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>发生意外错误：%1</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that GridLens reads.</source>
        <translation>%1 超过了 GridLens 能读取的上限 %2。</translation>
    </message>
    <message>
        <source>%1 was not saved: %2.</source>
        <translation>未保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was not saved: it is a folder or a device. Name a file.</source>
        <translation>未保存 %1：它是文件夹或设备。请指定一个文件。</translation>
    </message>
    <message>
        <source>%1 was not saved: its ending chooses the format, and must be one of %2.</source>
        <translation>未保存 %1：格式由扩展名决定，必须是 %2 之一。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2. Build or install GridLens again.</source>
        <translation>无法启动 %1：%2。请重新编译或安装 GridLens。</translation>
    </message>
    <message>
        <source>%1 has no function %2. Update it.</source>
        <translation>%1 中没有函数 %2。请更新它。</translation>
    </message>
    <message>
        <source>Skipped: %1 (%2) is not installed.</source>
        <translation>已跳过：未安装 %1（%2）。</translation>
    </message>
    <message>
        <source>Skipped: %1 did not start (%2).</source>
        <translation>已跳过：%1 未能启动（%2）。</translation>
    </message>
    <message>
        <source>One side speaks version %1 of the worker&apos;s protocol and the other version %2. Use gridlens and gridlens-worker from the same release.</source>
        <translation>一方使用工作进程协议的版本 %1，另一方使用版本 %2。请使用同一版本的 gridlens 和 gridlens-worker。</translation>
    </message>
    <message>
        <source>A line to or from the worker cannot be read. It begins &quot;%1&quot;, and the fault is: %2</source>
        <translation>与工作进程通信时有一行无法解析。它以“%1”开头，错误是：%2</translation>
    </message>
    <message>
        <source>The worker process was ended by a signal (%1): it crashed, ran out of memory or was stopped from outside. %2</source>
        <translation>工作进程被信号（%1）终止：可能是崩溃、内存耗尽或被外部停止。%2</translation>
    </message>
    <message>
        <source>The worker process ended without answering, with exit code %1. %2</source>
        <translation>工作进程没有应答就结束了，退出码为 %1。%2</translation>
    </message>
    <message>
        <source>The worker&apos;s answer does not fit the request. Use gridlens and gridlens-worker from the same release.</source>
        <translation>工作进程的应答与请求不符。请使用同一版本的 gridlens 和 gridlens-worker。</translation>
    </message>
    <message>
        <source>No GPU can be used: NVIDIA&apos;s driver is installed, but finds no GPU.</source>
        <translation>没有可用的 GPU：已安装 NVIDIA 驱动，但它找不到 GPU。</translation>
    </message>
    <message>
        <source>The GPU cannot be used: %1 failed with %2.</source>
        <translation>GPU 不可用：%1 失败，错误为 %2。</translation>
    </message>
    <message>
        <source>The kernel failed on the GPU with %1. Run it on the simulator, which names the thread and the line.</source>
        <translation>核函数在 GPU 上运行失败，错误为 %1。请在模拟器上运行，它会指出是哪个线程、哪一行。</translation>
    </message>
    <message>
        <source>The GPU refused the launch with %1: the block needs more registers than there are. Use a smaller block.</source>
        <translation>GPU 拒绝启动，错误为 %1：线程块需要的寄存器超过了上限。请用更小的线程块。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver cannot compile the PTX of %1: %2</source>
        <translation>NVIDIA 驱动无法编译 %1 的 PTX：%2</translation>
    </message>
    <message>
        <source>This size needs %1 of the GPU&apos;s memory, and %2 is free. Choose a smaller size.</source>
        <translation>这个尺寸需要 %1 显存，而空闲的只有 %2。请选小一些的尺寸。</translation>
    </message>
    <message>
        <source>%1 is not timed: it prints, and its time would be that of printf, not of its threads. Choose a kernel that computes, such as add-2d.</source>
        <translation>不为 %1 计时：它会打印，测到的将是 printf 而不是线程的耗时。请选择做计算的核函数，如 add-2d。</translation>
    </message>
    <message>
        <source>%1 has no CPU version.</source>
        <translation>%1 没有 CPU 版本。</translation>
    </message>
    <message>
        <source>Skipped: one run would take about %1, judging by smaller sizes, and the limit is %2.</source>
        <translation>已跳过：按较小尺寸推算，运行一次约需 %1，而上限是 %2。</translation>
    </message>
    <message>
        <source>There is no series &quot;%1&quot;. The names are: %2.</source>
        <translation>没有“%1”这个系列。可用的名称有：%2。</translation>
    </message>
    <message>
        <source>%1, block %2: not recorded.</source>
        <translation>%1，线程块 %2：没有预录数据。</translation>
    </message>
    <message>
        <source>%1, block %2: not recorded for %3.</source>
        <translation>%1，线程块 %2：没有 %3 的预录数据。</translation>
    </message>
    <message>
        <source>%1 is not a results file. Make one with: gridlens bench KERNEL --out FILE.json</source>
        <translation>%1 不是结果文件。可以这样生成：gridlens bench KERNEL --out FILE.json</translation>
    </message>
    <message>
        <source>%1 is a results file of format %2, and this GridLens reads format %3. Update GridLens.</source>
        <translation>结果文件 %1 的格式版本是 %2，本程序读取的是版本 %3。请更新 GridLens。</translation>
    </message>
    <message>
        <source>%1 is a damaged results file: %2</source>
        <translation>结果文件 %1 已损坏：%2</translation>
    </message>
    <message>
        <source>%1 is a damaged results file: point %2 has a time that is zero, negative or absurd.</source>
        <translation>结果文件 %1 已损坏：数据点 %2 的耗时为零、负数或明显不合理。</translation>
    </message>
    <message>
        <source>%1 is a damaged results file: point %2 must have either times or the reason for having none.</source>
        <translation>结果文件 %1 已损坏：数据点 %2 必须有耗时，或有缺少耗时的原因。</translation>
    </message>
    <message>
        <source>%1. See: %2 --help</source>
        <translation>%1。参见：%2 --help</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file. The commands are: %2.</source>
        <translation>“%1”既不是命令也不是文件。可用的命令有：%2。</translation>
    </message>
    <message>
        <source>There is no display for the window. These commands need none: %1. See: gridlens --help</source>
        <translation>没有图形显示环境，无法打开窗口。以下命令不需要它：%1。参见：gridlens --help</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. It can be: %3.</source>
        <translation>%1 不能是“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>--arg takes name=value, such as --arg nx=8, and &quot;%1&quot; is not of that form.</source>
        <translation>--arg 的格式是 name=value，如 --arg nx=8，而“%1”不符合。</translation>
    </message>
    <message>
        <source>--arg gives %1 twice. Give it once.</source>
        <translation>--arg 指定了两次 %1。请只指定一次。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写出输出内容。</translation>
    </message>
    <message>
        <source>The block asks for %1 bytes of shared memory, and CUDA allows %2. A GPU refuses the launch. Make the arrays smaller, and take the data a tile at a time.</source>
        <translation>线程块申请了 %1 字节共享内存，而 CUDA 只允许 %2 字节，GPU 会拒绝启动。请缩小数组，每次只处理一个分块。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 failed assert(%3), which ends the launch. Follow that thread to see which value is not what the assert expects.</source>
        <translation>线程块 %2 的线程 %1 未通过 assert(%3)，本次启动终止。请跟踪这个线程，看看哪个值与断言不符。</translation>
    </message>
    <message>
        <source>%1 has no files to grade.</source>
        <translation>%1 中没有可评分的文件。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read: %2.</source>
        <translation>无法读取文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>Only files that end in .cu are graded.</source>
        <translation>只给以 .cu 结尾的文件评分。</translation>
    </message>
    <message>
        <source>A title must be on one line.</source>
        <translation>标题不能换行。</translation>
    </message>
    <message>
        <source>A puzzle needs at least one [[case]], with a size and a block.</source>
        <translation>编程题至少要有一个 [[case]]，并给出 size 和 block。</translation>
    </message>
    <message>
        <source>%1 must be a number, and at least %2.</source>
        <translation>%1 必须是不小于 %2 的数。</translation>
    </message>
    <message>
        <source>%1 must list one to three axes, as in [&quot;width&quot;, &quot;height&quot;].</source>
        <translation>%1 必须列出一到三个维度，如 [&quot;width&quot;, &quot;height&quot;]。</translation>
    </message>
    <message>
        <source>The kernel must keep the parameters that it was given: %1(%2).</source>
        <translation>核函数必须保留题目给定的参数：%1(%2)。</translation>
    </message>
    <message>
        <source>There is no puzzle called %1. Give a .toml file, or one of: %2.</source>
        <translation>没有名为 %1 的编程题。请指定 .toml 文件，或以下之一：%2。</translation>
    </message>
    <message>
        <source>Click any cell of %3 that thread %1 of block %2 writes.</source>
        <translation>在 %3 中点击线程块 %2 的线程 %1 写入的任一元素。</translation>
    </message>
    <message>
        <source>Click the cell of %3 that thread %1 of block %2 writes.</source>
        <translation>在 %3 中点击线程块 %2 的线程 %1 写入的元素。</translation>
    </message>
    <message>
        <source>The smallest grid is %1.</source>
        <translation>最小的网格是 %1。</translation>
    </message>
    <message>
        <source>Your grid, %1, leaves %2 cells of %3 unwritten.</source>
        <translation>用你的网格 %1，%3 会有 %2 个元素没有写入。</translation>
    </message>
    <message>
        <source>%1 has no such cell: its size is %2, and counting starts at 0.</source>
        <translation>%1 没有这个元素：它的尺寸是 %2，从 0 算起。</translation>
    </message>
    <message>
        <source>There is no such thread: a block is %1, the grid is %2, and counting starts at 0.</source>
        <translation>没有这个线程：线程块是 %1，网格是 %2，都从 0 算起。</translation>
    </message>
    <message>
        <source>That is not a cell of %1. Click in %1.</source>
        <translation>这不是 %1 的元素。请在 %1 中点击。</translation>
    </message>
    <message>
        <source>Which thread writes cell %1 of %2? Click it in the grid.</source>
        <translation>哪个线程写入 %2 的元素 %1？请在网格中点击它。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes cell %3, which is %4.</source>
        <translation>线程块 %2 的线程 %1 写入元素 %3，即 %4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; divides by zero.</source>
        <translation>“%1”除以了零。</translation>
    </message>
    <message>
        <source>This step has no figure called &quot;%1&quot;. The manual&apos;s page on teaching lists them.</source>
        <translation>这一步没有名为“%1”的量。手册中关于教学的一页列出了所有的量。</translation>
    </message>
    <message>
        <source>The kernel has no matrix called &quot;%1&quot;.</source>
        <translation>核函数没有名为“%1”的矩阵。</translation>
    </message>
    <message>
        <source>The step&apos;s thread touches no cell of %1.</source>
        <translation>这一步的线程不访问 %1 的任何元素。</translation>
    </message>
    <message>
        <source>The step&apos;s thread never sets a variable called &quot;%1&quot;.</source>
        <translation>这一步的线程从未给名为“%1”的变量赋值。</translation>
    </message>
    <message>
        <source>The launch is too large to count cell by cell. The limits are %1 threads, and %2 reads or writes.</source>
        <translation>启动规模太大，无法逐个元素统计。上限是 %1 个线程和 %2 次读写。</translation>
    </message>
    <message>
        <source>A step cannot open a mistake called &quot;%1&quot;. It can open: %2.</source>
        <translation>步骤无法打开名为“%1”的错误示例。可以打开的有：%2。</translation>
    </message>
    <message>
        <source>A question needs at least two choices, and one must be correct.</source>
        <translation>一道题至少要有两个选项，且必须有一个正确。</translation>
    </message>
    <message>
        <source>A question needs exactly one of &quot;number&quot;, &quot;choice&quot;, &quot;cell&quot; and &quot;reach&quot;.</source>
        <translation>一道题必须恰好有“number”“choice”“cell”“reach”中的一个。</translation>
    </message>
    <message>
        <source>The course has no step &quot;%1&quot;. &quot;gridlens lessons&quot; lists them.</source>
        <translation>课程中没有步骤“%1”。可用“gridlens lessons”列出。</translation>
    </message>
    <message>
        <source>A step can last at most %1 minutes.</source>
        <translation>一个步骤最长 %1 分钟。</translation>
    </message>
    <message>
        <source>Two steps have the id &quot;%1&quot;.</source>
        <translation>有两个步骤的 ID 都是“%1”。</translation>
    </message>
    <message>
        <source>There is no lesson called &quot;%1&quot;. &quot;gridlens lessons&quot; lists them.</source>
        <translation>没有名为“%1”的课。可用“gridlens lessons”列出。</translation>
    </message>
    <message>
        <source>Type one number, in digits.</source>
        <translation>请用阿拉伯数字输入一个数。</translation>
    </message>
    <message>
        <source>Click a cell of %1, or type its column and row, as in 3,1.</source>
        <translation>请点击 %1 的一个元素，或输入它的列号和行号，如 3,1。</translation>
    </message>
    <message>
        <source>%1 is %2, which is too large to fill in on paper. A page holds %3 columns and %4 rows.</source>
        <translation>%1 为 %2，太大了，无法在纸上填写。一页最多 %3 列、%4 行。</translation>
    </message>
    <message>
        <source>This launch writes %1, but the program never copies any result back, so the host&apos;s arrays keep their old values. Add a cudaMemcpy with cudaMemcpyDeviceToHost after it.</source>
        <translation>这次启动写入了 %1，但程序从未拷回任何结果，主机数组仍是原来的值。请在其后加上方向为 cudaMemcpyDeviceToHost 的 cudaMemcpy。</translation>
    </message>
    <message>
        <source>A &quot;;&quot; is missing, here or at the end of the line before.</source>
        <translation>这里或上一行末尾缺少“;”。</translation>
    </message>
    <message>
        <source>Nothing is written to %1 yet.</source>
        <translation>还没有向 %1 写入任何内容。</translation>
    </message>
    <message>
        <source>A block writes %1 of the %2 cells. Round up: (%2 + %3) / %1 = %4.</source>
        <translation>一个线程块写 %2 个元素中的 %1 个。向上取整：(%2 + %3) / %1 = %4。</translation>
    </message>
    <message>
        <source>In x, a block writes %1 of the %2 columns. Round up: (%2 + %3) / %1 = %4.</source>
        <translation>x 方向上，一个线程块写 %2 列中的 %1 列。向上取整：(%2 + %3) / %1 = %4。</translation>
    </message>
    <message>
        <source>In y, a block writes %1 of the %2 rows. Round up: (%2 + %3) / %1 = %4.</source>
        <translation>y 方向上，一个线程块写 %2 行中的 %1 行。向上取整：(%2 + %3) / %1 = %4。</translation>
    </message>
    <message>
        <source>In z, a block writes %1 of the %2 slices. Round up: (%2 + %3) / %1 = %4.</source>
        <translation>z 方向上，一个线程块写 %2 层中的 %1 层。向上取整：(%2 + %3) / %1 = %4。</translation>
    </message>
    <message>
        <source>%1 has %2 cells, and a block has %3 threads. What is the smallest grid with which this kernel writes all of %1?</source>
        <translation>%1 有 %2 个元素，每个线程块有 %3 个线程。要让这个核函数写满 %1，网格最小是多大？</translation>
    </message>
    <message>
        <source>%1 takes %2 numbers here, with x first and commas between them.</source>
        <translation>这里的%1需要 %2 个数：x 在前，用逗号隔开。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is undefined. Check its spelling and its capitals, and that it is declared above.</source>
        <translation>“%1”未定义。请检查拼写和大小写，并确认它已在前面声明。</translation>
    </message>
    <message>
        <source>A kernel is called like a plain function. Launch it with &lt;&lt;&lt;grid, block&gt;&gt;&gt; after its name.</source>
        <translation>核函数被当作普通函数调用了。请在函数名后加上 &lt;&lt;&lt;grid, block&gt;&gt;&gt; 来启动它。</translation>
    </message>
    <message>
        <source>%1 is a table for a spreadsheet, and lacks the samples that a chart needs. Save the results as JSON to open them again.</source>
        <translation>%1 是供电子表格使用的表格，不含绘图所需的样本。若要再次打开，请把结果保存为 JSON。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an expression. Use whole numbers and names, with + - * / and brackets, as in 3 * width.</source>
        <translation>“%1”不是表达式。请使用整数和名称，以及 + - * / 和括号，例如 3 * width。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; uses the name %2, which has no value here. You can use width, height, depth, blockDim.x and the kernel&apos;s integer parameters.</source>
        <translation>“%1”用到了名称 %2，但它在这里没有值。可以使用 width、height、depth、blockDim.x 以及核函数的整数参数。</translation>
    </message>
    <message>
        <source>%1 must be a number, with no quotes.</source>
        <translation>%1 必须是数字，不加引号。</translation>
    </message>
    <message>
        <source>%1 is an input of this command, so %2 will not overwrite it. Give %2 another file name.</source>
        <translation>%1 是这条命令的输入文件，%2 不会覆盖它。请为 %2 换一个文件名。</translation>
    </message>
    <message>
        <source>%1 already exists and is not the kind of file that %2 writes, so it was left as it is. Give %2 another file name.</source>
        <translation>%1 已经存在，而且不是 %2 所写的那类文件，因此未作改动。请为 %2 换一个文件名。</translation>
    </message>
    <message>
        <source>%1 has zero bytes in it, so it is not text, or it is UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>%1 含有零字节，所以它不是文本，或者是没有字节顺序标记的 UTF-16。请把它保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Lists, tables or dotted keys are nested more than %1 levels deep, which is the most that GridLens reads.</source>
        <translation>列表、表或带点的键嵌套超过 %1 层，超出了 GridLens 能读取的上限。</translation>
    </message>
    <message>
        <source>This text is not UTF-8. It may be GBK, which Chinese Windows calls ANSI. Save the file as UTF-8.</source>
        <translation>这段文本不是 UTF-8，可能是 GBK（中文 Windows 称之为 ANSI）。请把文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 begins as UTF-16, but is cut short or damaged. Save it again as UTF-8.</source>
        <translation>%1 的开头表明它是 UTF-16，但文件不完整或已损坏。请重新保存为 UTF-8。</translation>
    </message>
    <message>
        <source>A message to or from the worker is nested more than %1 levels deep, and was not read.</source>
        <translation>与工作进程之间的一条消息嵌套超过 %1 层，未予读取。</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 levels deep, which is the most that GridLens reads.</source>
        <translation>%1 嵌套超过 %2 层，超出了 GridLens 能读取的上限。</translation>
    </message>
    <message>
        <source>This line has a no-break or full-width space, as web pages and Chinese keyboards make. Type an ordinary space in its place.</source>
        <translation>这一行有不换行空格或全角空格，网页和中文输入法常会产生这种空格。请改成普通空格。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, 0 or more, with no quotes.</source>
        <translation>%1 必须是不小于 0 的整数，不加引号。</translation>
    </message>
    <message>
        <source>%1 is not valid Base64.</source>
        <translation>%1 不是有效的 Base64。</translation>
    </message>
    <message>
        <source>This version of GridLens cannot compile CUDA source.</source>
        <translation>此版本的 GridLens 无法编译 CUDA 源代码。</translation>
    </message>
    <message>
        <source>This version of GridLens cannot use a GPU.</source>
        <translation>此版本的 GridLens 无法使用 GPU。</translation>
    </message>
    <message>
        <source>This is a link to another file. Hand in the file itself.</source>
        <translation>这是指向另一个文件的链接。请提交文件本身。</translation>
    </message>
    <message>
        <source>Grading was stopped before this file was finished.</source>
        <translation>评分在完成此文件之前已停止。</translation>
    </message>
    <message>
        <source>The build was stopped. The program did not run.</source>
        <translation>构建已停止，程序没有运行。</translation>
    </message>
    <message>
        <source>%1 cannot include &quot;%2&quot;: it is missing, or not allowed. An answer, a scene, a lesson or a puzzle may include only CUDA&apos;s headers, the standard headers, and header files in its own folder.</source>
        <translation>%1 不能包含 &quot;%2&quot;：该文件不存在，或不允许包含。作业、场景、课程或编程题只能包含 CUDA 的头文件、标准头文件，以及它所在文件夹中的头文件。</translation>
    </message>
    <message>
        <source>Compiling %1 was stopped at the limit of %2 seconds. Look for #pragma unroll on long or nested loops, or make the code shorter.</source>
        <translation>编译 %1 达到 %2 秒的上限，已停止。请检查很长或嵌套的循环上是否有 #pragma unroll，或者缩短代码。</translation>
    </message>
    <message>
        <source>Compiling %1 was stopped at the limit of %2 of memory. Look for #pragma unroll on long or nested loops, or make the code shorter.</source>
        <translation>编译 %1 达到 %2 的内存上限，已停止。请检查很长或嵌套的循环上是否有 #pragma unroll，或者缩短代码。</translation>
    </message>
    <message>
        <source>Compiling %1 was stopped, because the compiler printed too many messages. Look for a file that includes itself.</source>
        <translation>编译器输出的消息过多，编译 %1 已停止。请检查是否有文件包含了它自己。</translation>
    </message>
    <message>
        <source>The compiler crashed on %1. Look for code that is nested very deeply.</source>
        <translation>编译器在处理 %1 时崩溃。请检查是否有嵌套很深的代码。</translation>
    </message>
    <message>
        <source>Temporary files cannot be written in %1: %2. Make room there, or set TMPDIR to another folder.</source>
        <translation>无法在 %1 中写入临时文件：%2。请在那里腾出空间，或把 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>%1 is %2, but %3 is %4 in this launch. Change the size, or the shape of %3.</source>
        <translation>%1 是 %2，但这次启动中 %3 是 %4。请修改尺寸，或 %3 的形状。</translation>
    </message>
    <message>
        <source>%1 has numbers that %2 cannot hold, because its cells are %3.</source>
        <translation>%1 中有 %2 存不下的数，因为它的元素是 %3。</translation>
    </message>
    <message>
        <source>Line %2 of %1 has %3 numbers, but the lines before it have %4.</source>
        <translation>%1 的第 %2 行有 %3 个数，但之前的各行有 %4 个。</translation>
    </message>
    <message>
        <source>Line %2 of %1 has &quot;%3&quot; where a number should be.</source>
        <translation>%1 的第 %2 行在应为数字的地方写着“%3”。</translation>
    </message>
    <message>
        <source>%1 holds no numbers.</source>
        <translation>%1 中没有数字。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>%1 does not hold plain integers or floats. Convert the array with astype(), and save it again.</source>
        <translation>%1 存的不是普通的整数或浮点数。请用 astype() 转换数组后重新保存。</translation>
    </message>
    <message>
        <source>%1 is not a PNG, JPEG, PGM or PPM picture.</source>
        <translation>%1 不是 PNG、JPEG、PGM 或 PPM 图片。</translation>
    </message>
    <message>
        <source>%1 is %2 pixels, and GridLens opens pictures of up to %3 pixels. Make it smaller.</source>
        <translation>%1 是 %2 像素，而 GridLens 最多打开 %3 像素的图片。请把它缩小。</translation>
    </message>
    <message>
        <source>%1 would be a picture of %2 pixels, which is too large for this kind of file.</source>
        <translation>%1 会成为 %2 像素的图片，对这种文件来说太大了。</translation>
    </message>
    <message>
        <source>A scene holds its data files, and may be up to %1. Use a smaller file.</source>
        <translation>场景包含它的数据文件，最大为 %1。请使用较小的文件。</translation>
    </message>
    <message>
        <source>%1 has no matrix to fill from a file.</source>
        <translation>%1 没有可用文件填充的矩阵。</translation>
    </message>
    <message>
        <source>The file %2 for %1 is not loaded. Give it again.</source>
        <translation>%1 的文件 %2 尚未载入。请重新指定它。</translation>
    </message>
    <message>
        <source>No argument uses this file. Under [arguments], give %1 an @ and the name of the file.</source>
        <translation>没有参数使用这个文件。请在 [arguments] 下给 %1 写上 @ 和文件名。</translation>
    </message>
    <message>
        <source>--save takes NAME=FILE, such as out=result.png, and not &quot;%1&quot;.</source>
        <translation>--save 接受 NAME=FILE，例如 out=result.png，而不是“%1”。</translation>
    </message>
    <message>
        <source>bench times many sizes, and a file has only one. Leave out the file for %1.</source>
        <translation>bench 要对多种尺寸计时，而文件只有一种尺寸。请去掉 %1 的文件。</translation>
    </message>
    <message>
        <source>%1 GridLens guessed the shape of %2. If it should be %3, this finding goes away.</source>
        <translation>%1 %2 的形状是 GridLens 猜的。如果它应为 %3，这个问题就会消失。</translation>
    </message>
    <message>
        <source>%1 GridLens guessed the dynamic shared memory. With %2, this finding goes away.</source>
        <translation>%1 动态共享内存的大小是 GridLens 猜的。改为 %2 后，这个问题就会消失。</translation>
    </message>
    <message>
        <source>%1 GridLens guessed this launch before your last edits. If you meant to change the launch, let it guess again.</source>
        <translation>%1 这个启动配置是 GridLens 在你最近的修改之前猜的。如果你本想改变启动配置，请让它重新猜。</translation>
    </message>
    <message>
        <source>GridLens found no launch that fits, so this may come from its guess and not from your code. %1</source>
        <translation>GridLens 没有找到合适的启动配置，所以这可能来自它的猜测，而不是你的代码。%1</translation>
    </message>
    <message>
        <source>%1 could not be compiled for the CPU. %2</source>
        <translation>无法为 CPU 编译 %1。%2</translation>
    </message>
    <message>
        <source>The result was not compared, because the simulator cannot run %1. %2</source>
        <translation>没有比较结果，因为模拟器无法运行 %1。%2</translation>
    </message>
    <message>
        <source>The result was not compared, because %1 goes outside %3 on line %2.</source>
        <translation>没有比较结果，因为 %1 在第 %2 行越过了 %3 的边界。</translation>
    </message>
    <message>
        <source>The result was not compared, because %1 had not ended after %2 steps. Try a smaller size.</source>
        <translation>没有比较结果，因为 %1 在 %2 步之后仍未结束。请试试较小的尺寸。</translation>
    </message>
    <message>
        <source>The result was not compared, because %1 stopped on line %2.</source>
        <translation>没有比较结果，因为 %1 在第 %2 行停止了。</translation>
    </message>
    <message>
        <source>The result was not compared, because %1 writes no output yet.</source>
        <translation>没有比较结果，因为 %1 还没有写任何输出。</translation>
    </message>
    <message>
        <source>The code that was compiled for the CPU cannot be loaded on the machine that measures.</source>
        <translation>为 CPU 编译的代码无法在进行测量的机器上载入。</translation>
    </message>
    <message>
        <source>%1 through DRAM at %2</source>
        <translation>%1 以 %2 经过显存</translation>
    </message>
    <message>
        <source>%1 warp instructions to issue</source>
        <translation>要发射 %1 条线程束指令</translation>
    </message>
    <message>
        <source>%1 atomic updates in L2</source>
        <translation>L2 中的 %1 次原子更新</translation>
    </message>
    <message>
        <source>the launch itself</source>
        <translation>启动本身</translation>
    </message>
    <message>
        <source>GridLens cannot estimate times for the %1.</source>
        <translation>GridLens 无法为 %1 估算耗时。</translation>
    </message>
    <message>
        <source>There is no GPU profile called &quot;%1&quot;. Choose one of %2, or a .toml file from gridlens calibrate.</source>
        <translation>没有名为“%1”的 GPU 配置。请选择 %2 之一，或 gridlens calibrate 保存的 .toml 文件。</translation>
    </message>
    <message>
        <source>%1 must be a positive number of at most 10,000,000.</source>
        <translation>%1 必须是不超过 10,000,000 的正数。</translation>
    </message>
    <message>
        <source>%1 needs a line of headings, such as: size, CPU (ms), GPU (ms), with copies (ms).</source>
        <translation>%1 需要一行表头，例如：size, CPU (ms), GPU (ms), with copies (ms)。</translation>
    </message>
    <message>
        <source>In %1, the column &quot;%2&quot; seems to time the same thing as an earlier one. Keep one of them.</source>
        <translation>在 %1 中，“%2”这一列似乎与前面某一列计的是同一种耗时。请只保留一列。</translation>
    </message>
    <message>
        <source>latency (waves of blocks: %1; waits for memory in each: %2)</source>
        <translation>延迟（线程块分 %1 批；每批等待内存 %2 次）</translation>
    </message>
    <message>
        <source>%1 scattered requests to DRAM</source>
        <translation>%1 次对 DRAM 的分散请求</translation>
    </message>
    <message>
        <source>%1 through L2, in %2 requests</source>
        <translation>经过 L2 的 %1 数据，共 %2 次请求</translation>
    </message>
    <message>
        <source>GridLens for Windows needs a processor with AVX2, and this one has none. GridLens for Linux does not.</source>
        <translation>Windows 版 GridLens 需要支持 AVX2 的处理器，而这台电脑不支持。Linux 版没有这个要求。</translation>
    </message>
    <message>
        <source>GridLens runs whole programs only on Linux, where it has a host compiler. On Windows, install it in WSL: see docs/installing.md.</source>
        <translation>GridLens 只能在 Linux 上运行完整程序，因为那里有主机编译器。在 Windows 上，请把它安装到 WSL 中：参见 docs/installing.md。</translation>
    </message>
    <message>
        <source>Skipped: this worker has no cub::DeviceTransform. That needs a build for Linux with CUDA 12.8 or later.</source>
        <translation>已跳过：这个工作进程没有 cub::DeviceTransform。它需要用 CUDA 12.8 或更高版本为 Linux 构建。</translation>
    </message>
    <message>
        <source>No GPU can be used: NVIDIA&apos;s driver is not installed.</source>
        <translation>无法使用 GPU：没有安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>No GPU can be used: NVIDIA&apos;s driver supports CUDA up to %1, and GridLens needs %2 or later. Update the driver.</source>
        <translation>无法使用 GPU：NVIDIA 驱动最高支持 CUDA %1，而 GridLens 需要 %2 或更高版本。请更新驱动。</translation>
    </message>
    <message>
        <source>No GPU can be used: the %1 has compute capability %2, and the kernels need 6.0 or later (GeForce GTX 10 on).</source>
        <translation>无法使用 GPU：%1 的计算能力是 %2，而核函数需要 6.0 或更高（GeForce GTX 10 及以后）。</translation>
    </message>
    <message>
        <source>%1 needs a newer GPU, or a newer driver than this one for CUDA %2. The driver says: %3</source>
        <translation>%1 需要更新的 GPU，或比当前（CUDA %2）更新的驱动。驱动的说明：%3</translation>
    </message>
    <message>
        <source>The system&apos;s watchdog stopped the kernel. A GPU that also drives a screen allows a launch about 2 seconds. Choose a smaller size.</source>
        <translation>系统的看门狗中止了核函数。同时负责显示的 GPU 只允许一次启动运行约 2 秒。请选择更小的尺寸。</translation>
    </message>
    <message>
        <source>Skipped: %1 needs compute capability 7.5 and a driver for CUDA %2. This driver is for CUDA %3.</source>
        <translation>已跳过：%1 需要计算能力 7.5 和支持 CUDA %2 的驱动。当前驱动支持 CUDA %3。</translation>
    </message>
    <message>
        <source>GPUs from Volta on do not have %1. Use %1_sync, with a mask of lanes as its first argument: 0xffffffff is the whole warp.</source>
        <translation>Volta 及以后的 GPU 没有 %1。请改用 %1_sync，它的第一个参数是通道掩码：0xffffffff 表示整个线程束。</translation>
    </message>
    <message>
        <source>The result is right, but the kernel makes too many atomic requests to global memory: %1, and the limit is %2. Add up the values within a block first.</source>
        <translation>结果正确，但对全局内存发出了 %1 次原子请求，而最多允许 %2 次。请先在线程块内合并。</translation>
    </message>
    <message>
        <source>The solution itself has an error in this launch: %1, on its line %2. Mend the solution, or change the launch.</source>
        <translation>参考答案本身在这次启动中有错误：第 %2 行出现 %1。请修正参考答案，或更改启动配置。</translation>
    </message>
    <message>
        <source>A block was stopped: it ran more than %1 times as long as the solution does. Check that every loop ends.</source>
        <translation>有个线程块的运行步数超过参考答案的 %1 倍，已被停止。请检查每个循环是否都会结束。</translation>
    </message>
    <message>
        <source>The result is right, but the kernel makes too many load requests to global memory: %1, and the limit is %2. Share the loading between the threads, and load each value as few times as you can.</source>
        <translation>结果正确，但对全局内存发出了 %1 次加载请求，而最多允许 %2 次。请让各线程分担加载，每个值尽量少加载几次。</translation>
    </message>
    <message>
        <source>The result is right, but the loads fetch too many 32-byte sectors: %1, and the limit is %2. Threads with consecutive threadIdx.x should read consecutive cells.</source>
        <translation>结果正确，但加载了 %1 个扇区（每个 32 字节），而最多允许 %2 个。threadIdx.x 相邻的线程应读取相邻的内存。</translation>
    </message>
    <message>
        <source>A puzzle cannot be made from a whole program&apos;s launch. Open the kernel without its main function, and try again.</source>
        <translation>不能用完整程序中的启动来出题。请去掉 main 函数，单独打开核函数后再试。</translation>
    </message>
    <message>
        <source>The expected result of this launch is missing, or is of another size. A puzzle to hand out cannot be edited: make it again from the puzzle that has the solution.</source>
        <translation>这次启动的预期结果缺失，或尺寸不符。分发版不能编辑：请用带参考答案的题目重新生成。</translation>
    </message>
    <message>
        <source>The copy to hand out would replace %1, which has the solution. Give it another name.</source>
        <translation>分发版会覆盖带参考答案的 %1。请换一个文件名。</translation>
    </message>
    <message>
        <source>A puzzle has either a solution or [[parameter]] tables, which are only for a copy to hand out. Remove one of them.</source>
        <translation>题目要么有参考答案，要么有 [[parameter]] 表（仅用于分发版）。请删去其中之一。</translation>
    </message>
    <message>
        <source>The file would be larger than %1, so it could not be opened. Give the puzzle smaller cases.</source>
        <translation>文件会大于 %1，将无法打开。请把题目的用例改小一些。</translation>
    </message>
    <message>
        <source>The solution writes to no matrix, so any answer would pass. A puzzle needs a kernel with an output.</source>
        <translation>参考答案没有写入任何矩阵，这样任何答案都能通过。出题需要有输出的核函数。</translation>
    </message>
    <message>
        <source>The text in the editor is not a compiled kernel. Mend any error that is shown, and try again.</source>
        <translation>编辑器中的代码还没有编译成核函数。请先修正显示的错误，然后再试。</translation>
    </message>
    <message>
        <source>The result is right, but the kernel makes too many requests to shared memory: %1, and the limit is %2. A warp makes a whole request even if only one of its lanes is active, so keep the active threads side by side.</source>
        <translation>结果正确，但对共享内存发出了 %1 次请求，而最多允许 %2 次。即使只有一个通道活跃，线程束也要发出一次完整的请求，所以请让活跃的线程彼此相邻。</translation>
    </message>
    <message>
        <source>The result is right, but the kernel makes too many store requests to global memory: %1, and the limit is %2. Share the work between all the threads, and write each cell once.</source>
        <translation>结果正确，但对全局内存发出了 %1 次存储请求，而最多允许 %2 次。请让所有线程分担工作，每个元素只写一次。</translation>
    </message>
    <message>
        <source>The result is right, but the stores touch too many 32-byte sectors: %1, and the limit is %2. Threads with consecutive threadIdx.x should write consecutive cells.</source>
        <translation>结果正确，但存储涉及 %1 个扇区（每个 32 字节），而最多允许 %2 个。threadIdx.x 相邻的线程应写入相邻的内存。</translation>
    </message>
    <message>
        <source>This launch is too large for a puzzle: checking an answer would take too long. Give it a smaller size.</source>
        <translation>这次启动的规模太大，不适合出题：检查答案会很慢。请改用小一些的尺寸。</translation>
    </message>
    <message>
        <source>%1 is wrong in %2 of %3 cells. The first is cell %4: no thread writes it, and it should be %5.</source>
        <translation>%1 的 %3 个元素中有 %2 个不对。第一个是 %4：没有线程写入它，应为 %5。</translation>
    </message>
    <message>
        <source>The result is right, but shared memory takes too many turns (wavefronts): %1, and the limit is %2. Look for a bank conflict: lanes of a warp that use different words of one bank.</source>
        <translation>结果正确，但共享内存用了 %1 个波前（轮次），而最多允许 %2 个。请找找存储体冲突：同一线程束的多个通道访问了同一存储体中不同的字。</translation>
    </message>
    <message>
        <source>%1 is wrong in %2 of %3 cells. The first is cell %4: it gets %6, and should be %5.</source>
        <translation>%1 的 %3 个元素中有 %2 个不对。第一个是 %4，得到 %6，应为 %5。</translation>
    </message>
    <message>
        <source>The cell that you chose, %1, is written by thread %2 of block %3.</source>
        <translation>你选的元素 %1 属于线程块 %3 的线程 %2。</translation>
    </message>
    <message>
        <source>Your grid, %1, is large enough, but is not the smallest. Blocks with nothing to do: %2.</source>
        <translation>你的网格 %1 足够大，但不是最小的：有 %2 个线程块无事可做。</translation>
    </message>
    <message>
        <source>That is a cell of a matrix. Click a thread in the picture of the grid.</source>
        <translation>这是矩阵的元素。请在网格图中点击一个线程。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes nothing: it fails the bounds check.</source>
        <translation>线程块 %2 的线程 %1 什么也不写：边界检查拦下了它。</translation>
    </message>
    <message>
        <source>You chose thread %1 of block %2, which writes nothing.</source>
        <translation>你选的是线程块 %2 的线程 %1，它什么也不写。</translation>
    </message>
    <message>
        <source>You chose thread %1 of block %2, which writes cell %3.</source>
        <translation>你选的是线程块 %2 的线程 %1，它写入元素 %3。</translation>
    </message>
    <message>
        <source>Matrix %1 cannot be filled with &quot;%2&quot;. Use a number, random, picture, a list such as {3, 1, 4}, or a sum such as 2*row - column + 1.</source>
        <translation>无法用“%2”填充矩阵 %1。请使用数值、random、picture、{3, 1, 4} 这样的列表，或 2*row - column + 1 这样的算式。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a formula. Use the names of figures, numbers, + - * / and brackets. To show a brace as text, put a space after it.</source>
        <translation>“%1”不是有效的算式。请使用量的名称和数字，以及 + - * / 和括号。要写普通的花括号，请在它后面加一个空格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does arithmetic on %2, which is not a single number. For one side of a shape, add .x, .y or .z.</source>
        <translation>“%1”对 %2 做了运算，但它不是单个数。要取形状的某一维，请加上 .x、.y 或 .z。</translation>
    </message>
    <message>
        <source>The formula of the figure &quot;%1&quot; uses that same figure.</source>
        <translation>量“%1”的定义引用了它自己。</translation>
    </message>
    <message>
        <source>This figure needs a thread. Add the keys &quot;thread&quot; and &quot;of_block&quot; to the step.</source>
        <translation>这个量与线程有关。请给这一步加上“thread”和“of_block”。</translation>
    </message>
    <message>
        <source>The launch is too large for all of its memory requests to be counted. Give it a smaller size.</source>
        <translation>启动规模太大，无法统计全部内存请求。请改用小一些的尺寸。</translation>
    </message>
    <message>
        <source>A step cannot have both &quot;scene&quot; and &quot;mistake&quot;. Remove one.</source>
        <translation>一个步骤只能有“scene”或“mistake”之一。</translation>
    </message>
    <message>
        <source>There is no recorded time for %1 at size %2 with this block, in the series %3, on the GPU %4.</source>
        <translation>没有这样的预录耗时：%1，尺寸 %2，该线程块，系列 %3，GPU %4。</translation>
    </message>
    <message>
        <source>The scene under &quot;then&quot; must be a solution, but it does not meet the conditions under &quot;reach&quot;.</source>
        <translation>“then”下的场景必须是一个解，但它不满足“reach”下的条件。</translation>
    </message>
    <message>
        <source>%1 sets a launch, so it needs a kernel. Give a kernel&apos;s id or file too.</source>
        <translation>%1 描述的是启动配置，请同时指定核函数。</translation>
    </message>
    <message>
        <source>There is no matrix called %1. The kernel has %2.</source>
        <translation>没有名为 %1 的矩阵。这个核函数有 %2。</translation>
    </message>
    <message>
        <source>There is no such block in a grid of %1. Blocks are counted from 0.</source>
        <translation>%1 的网格中没有这个线程块。线程块从 0 开始编号。</translation>
    </message>
    <message>
        <source>The warps of a block go from 0 to %1.</source>
        <translation>一个线程块的线程束编号从 0 到 %1。</translation>
    </message>
    <message>
        <source>%1 is for a playback. Add --out FILE.gif.</source>
        <translation>%1 用于回放。请加上 --out FILE.gif。</translation>
    </message>
    <message>
        <source>--seconds takes a number from 0.05 to 10, not &quot;%1&quot;.</source>
        <translation>--seconds 需要 0.05 到 10 之间的数，而不是“%1”。</translation>
    </message>
    <message>
        <source>--select is for a picture. Add --out FILE.png, or list a cell with --cell.</source>
        <translation>--select 用于图片。请加上 --out FILE.png，或用 --cell 列出一个元素。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no place. Type a cell as 5,2, an index as [21], a thread&apos;s number as #25, a thread and its block as (1,0) (1,1), or &quot;block 1,1&quot; or &quot;warp 0 of block 1,1&quot;.</source>
        <translation>“%1”不是一个位置。元素请输入 5,2，索引输入 [21]，线程编号输入 #25，线程及其线程块输入 (1,0) (1,1)，或者输入“线程块 1,1”或“线程束 0 线程块 1,1”。</translation>
    </message>
    <message>
        <source>A speed-up needs a GPU time and a CPU time at the same size, and there is no such pair yet.</source>
        <translation>加速比需要同一尺寸下的 GPU 时间和 CPU 时间，目前还没有这样的一对。</translation>
    </message>
    <message>
        <source>Block shapes cannot be compared, because no kernel was timed on a GPU.</source>
        <translation>无法对比线程块形状，因为没有在 GPU 上为任何核函数计时。</translation>
    </message>
    <message>
        <source>This chart needs GPU timings that include the copies, and there are none yet.</source>
        <translation>这张图需要包含拷贝在内的 GPU 计时，目前还没有。</translation>
    </message>
    <message>
        <source>A roofline needs GPU timings, the GPU&apos;s measured peak speeds, and a built-in kernel, whose operations are known.</source>
        <translation>Roofline 图需要 GPU 计时、该 GPU 实测的峰值速度，以及运算次数已知的内置核函数。</translation>
    </message>
    <message>
        <source>Too small for speed to matter: this launch has %2 threads, and the %1 can run %3 at once.</source>
        <translation>尺寸太小，速度无关紧要：这次启动有 %2 个线程，而 %1 能同时运行 %3 个。</translation>
    </message>
    <message>
        <source>Starting the kernel takes longer than its work. The access pattern is the same at large sizes, so you can still study it here.</source>
        <translation>启动核函数的时间比实际工作还长。访问模式在大尺寸下是一样的，所以仍然可以在这里研究它。</translation>
    </message>
    <message>
        <source>Too few threads for the %1: the launch has %2, and the GPU can run %3 at once.</source>
        <translation>对 %1 来说线程太少：这次启动有 %2 个，而它能同时运行 %3 个。</translation>
    </message>
    <message>
        <source>While one warp waits for memory, a GPU runs another. This launch has only %1 of the warps that the GPU can hold. Launch more threads, and give each less work. If each thread already has only one cell, the problem is too small for this GPU.</source>
        <translation>一个线程束等待内存时，GPU 会运行另一个。这次启动的线程束只有 GPU 容量的 %1。请启动更多线程，让每个线程少做一些。如果每个线程已经只处理一个元素，说明问题对这块 GPU 太小。</translation>
    </message>
    <message>
        <source>An SM holds at most %1 blocks, so with blocks of %2 it runs %3 threads, although it could run %4. Each block also ends so soon that starting it takes longer than its work. Use blocks of 256 threads.</source>
        <translation>一个 SM 最多容纳 %1 个线程块，所以线程块大小为 %2 时它只运行 %3 个线程，而它本可以运行 %4 个。而且每个线程块结束得太快，启动它比运行它还费时。请使用 256 个线程的线程块。</translation>
    </message>
    <message>
        <source>An SM holds at most %1 blocks, so with blocks of %2 it runs %3 threads, although it could run %4. It then has fewer warps to run while others wait for memory. Use blocks of 256 threads.</source>
        <translation>一个 SM 最多容纳 %1 个线程块，所以线程块大小为 %2 时它只运行 %3 个线程，而它本可以运行 %4 个。这样在等待内存时，可供切换的线程束就更少。请使用 256 个线程的线程块。</translation>
    </message>
    <message>
        <source>With %1 threads and so little work, a block ends faster than the GPU can start the next one. Use blocks of 256 threads, or give each thread more cells.</source>
        <translation>只有 %1 个线程且工作量很小时，线程块结束得比 GPU 启动下一个还快。请使用 256 个线程的线程块，或让每个线程处理更多元素。</translation>
    </message>
    <message>
        <source>Registers may limit occupancy on the %1 to %2. The number of registers is an estimate.</source>
        <translation>寄存器可能把 %1 上的占用率限制在 %2。寄存器数量是估算值。</translation>
    </message>
    <message>
        <source>Each thread needs %1 registers and an SM has %2, which is enough for %3 of its %4 warps. That slows the kernel, unless each thread has several loads in progress at once. Try another block size, fewer variables or __launch_bounds__, and measure the time.</source>
        <translation>每个线程需要 %1 个寄存器，而一个 SM 有 %2 个，只够 %4 个线程束中的 %3 个使用。除非每个线程同时有多个加载在进行，否则这会拖慢核函数。可以试试别的线程块大小、更少的变量或 __launch_bounds__，再测量时间。</translation>
    </message>
    <message>
        <source>Each block needs %1 and an SM has %2, which is enough for %3 of its %4 warps. Use smaller shared arrays, or more threads per block.</source>
        <translation>每个线程块需要 %1，而一个 SM 有 %2，只够 %4 个线程束中的 %3 个使用。请缩小共享数组，或增加每个线程块的线程数。</translation>
    </message>
    <message>
        <source>The last wave is nearly empty on the %1: the grid has %2 blocks, and %3 run at once.</source>
        <translation>%1 上的最后一波几乎是空的：网格有 %2 个线程块，而每次能同时运行 %3 个。</translation>
    </message>
    <message>
        <source>The remaining blocks start only when others end, and most of the GPU is idle while they run. Launch %1 blocks, or several times as many.</source>
        <translation>剩下的线程块要等其他线程块结束后才开始，它们运行时 GPU 大部分是空闲的。请启动 %1 个线程块，或它的若干倍。</translation>
    </message>
    <message>
        <source>Lanes that need different words of the same bank must wait for each other, and so must atomics on the same word. A request therefore takes %1 wavefronts instead of %2. Give neighbouring lanes neighbouring words, or pad each row of a tile by one: [32][33].</source>
        <translation>需要同一存储体中不同字的通道必须互相等待，对同一个字的原子操作也是如此。因此一个请求需要 %1 个波前，而不是 %2 个。请让相邻通道访问相邻的字，或给分块的每行多加一列：[32][33]。</translation>
    </message>
    <message>
        <source>Idle lanes: %1 of the lanes take no part in their warp&apos;s requests.</source>
        <translation>通道空闲：%1 的通道没有参与线程束的请求。</translation>
    </message>
    <message>
        <source>A warp runs line %1 even when a branch or a bounds guard has masked off most of its lanes. Give the work to neighbouring threads, so that each warp is either fully active or fully idle.</source>
        <translation>即使大部分通道被分支或边界检查屏蔽，线程束仍要执行第 %1 行。请把工作交给相邻的线程，让整个线程束要么一起工作，要么一起空闲。</translation>
    </message>
    <message>
        <source>The block and grid sizes suit the %1. The memory requests are not counted yet.</source>
        <translation>线程块和网格的大小适合 %1。内存请求尚未统计。</translation>
    </message>
    <message>
        <source>No problem found on the %1: there are enough threads, and the requests are coalesced.</source>
        <translation>在 %1 上没有发现问题：线程足够多，请求也是合并访问的。</translation>
    </message>
    <message>
        <source>To be faster, the kernel must do less: move fewer bytes, or reuse each byte more after fetching it.</source>
        <translation>要想更快，只能让核函数少做一些：搬运更少的字节，或者更多地复用已读取的字节。</translation>
    </message>
    <message>
        <source>%1 wavefronts through L1, one per cycle in each SM</source>
        <translation>%1 个波前经过 L1，每个 SM 每周期一个</translation>
    </message>
    <message>
        <source>%1 wavefronts of shared memory, one per cycle in each SM</source>
        <translation>%1 个共享内存波前，每个 SM 每周期一个</translation>
    </message>
    <message>
        <source>%1 float operations, %2 per cycle in each SM</source>
        <translation>%1 次单精度运算，每个 SM 每周期 %2 次</translation>
    </message>
    <message>
        <source>%1 double operations, %2 per cycle in each SM</source>
        <translation>%1 次双精度运算，每个 SM 每周期 %2 次</translation>
    </message>
    <message>
        <source>%1 integer operations, %2 per cycle in each SM</source>
        <translation>%1 次整数运算，每个 SM 每周期 %2 次</translation>
    </message>
    <message>
        <source>%1 roots, sines and conversions, %2 per cycle in each SM</source>
        <translation>%1 次开方、正弦和类型转换，每个 SM 每周期 %2 次</translation>
    </message>
    <message>
        <source>%1 atomics that queue for the same address</source>
        <translation>%1 次在同一地址排队的原子操作</translation>
    </message>
    <message>
        <source>There is no estimate, because a block stops on line %1. The findings say why.</source>
        <translation>无法估算，因为有线程块在第 %1 行停止。原因见“诊断”。</translation>
    </message>
    <message>
        <source>This kernel runs no statement on line %1, so no thread stops there.</source>
        <translation>这个核函数在第 %1 行没有要执行的语句，所以没有线程会停在那里。</translation>
    </message>
    <message>
        <source>This condition cannot be read. Use numbers and variables, with + - * / % and comparisons, joined by &amp;&amp; or ||. For example: threadIdx.x == 3 &amp;&amp; blockIdx.x &gt; 0</source>
        <translation>无法读懂这个条件。请使用数字和变量，配合 + - * / % 和比较运算，再用 &amp;&amp; 或 || 连接。例如：threadIdx.x == 3 &amp;&amp; blockIdx.x &gt; 0</translation>
    </message>
    <message>
        <source>To compare two values, write == instead of =.</source>
        <translation>比较两个值要写 ==，而不是 =。</translation>
    </message>
    <message>
        <source>A condition cannot read an array. In the kernel, put the value in a variable, and test that variable.</source>
        <translation>条件不能读取数组。请在核函数里把这个值存入变量，再判断该变量。</translation>
    </message>
    <message>
        <source>No variable called &quot;%1&quot; holds a number on line %2. You can use: %3.</source>
        <translation>第 %2 行没有名为“%1”的数值变量。可以使用：%3。</translation>
    </message>
    <message>
        <source>This is the thread&apos;s first line.</source>
        <translation>这已是该线程的第一行。</translation>
    </message>
    <message>
        <source>The thread has finished.</source>
        <translation>该线程已执行完毕。</translation>
    </message>
    <message>
        <source>The thread goes on, but only its first %1 steps are followed.</source>
        <translation>该线程还没有结束，但只跟踪它的前 %1 步。</translation>
    </message>
    <message>
        <source>Set a breakpoint first: click a line&apos;s number in the source.</source>
        <translation>请先设置断点：在源代码中单击行号。</translation>
    </message>
    <message>
        <source>The source has changed since this launch. Breakpoints work again once the new source has run.</source>
        <translation>这次启动之后源代码已有改动。新的源代码运行后，断点才能再用。</translation>
    </message>
    <message>
        <source>No thread of this launch stops at a breakpoint.</source>
        <translation>这次启动中没有线程会停在断点处。</translation>
    </message>
    <message>
        <source>No thread stops at a breakpoint after this point.</source>
        <translation>此处之后没有线程会停在断点处。</translation>
    </message>
    <message>
        <source>No thread stops at a breakpoint before this point.</source>
        <translation>此处之前没有线程会停在断点处。</translation>
    </message>
    <message>
        <source>No stop was found, but only the first %1 steps of each thread were searched.</source>
        <translation>没有找到停止位置，但每个线程只查找了前 %1 步。</translation>
    </message>
    <message>
        <source>On the way here, only the first %1 steps of each thread were searched.</source>
        <translation>到达这里之前，每个线程只查找了前 %1 步。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses address %3, which belongs to no matrix. Check that the pointer was set, and that the index is not far too large or negative.</source>
        <translation>线程块 %2 的线程 %1 使用了地址 %3，它不属于任何矩阵。请检查指针是否已赋值，以及索引是否过大或为负。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads or writes %5 bytes at once, starting at byte %4 of %3. That is not a multiple of %5, so a GPU stops with &quot;misaligned address&quot;. Start each such access at a multiple of %5 bytes.</source>
        <translation>线程块 %2 的线程 %1 从 %3 的第 %4 字节起一次读写 %5 字节。这个位置不是 %5 的倍数，所以 GPU 会报 &quot;misaligned address&quot; 并停止。请让每次这样的访问都从 %5 字节的倍数处开始。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads or writes %5 cells at once, starting at %3[%4]. That is byte %6, which is not a multiple of %7, so a GPU stops with &quot;misaligned address&quot;. Start each vector at an index that is a multiple of %5: pad the rows to a multiple of %5 cells, or use one cell at a time.</source>
        <translation>线程块 %2 的线程 %1 从 %3[%4] 起一次读写 %5 个元素。这是第 %6 字节，不是 %7 的倍数，所以 GPU 会报 &quot;misaligned address&quot; 并停止。请让每个向量的起始索引是 %5 的倍数：把每行补齐到 %5 个元素的倍数，或者一次只用一个元素。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3, but that local array goes from %4 to %5. The index must be at least 0 and less than the length: compare with &lt; and not &lt;=.</source>
        <translation>线程块 %2 的线程 %1 使用了 %3，但这个局部数组的范围是 %4 到 %5。索引必须不小于 0 且小于长度：比较时用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses the extern __shared__ array %3, but the launch gives it no memory. Give its size in bytes as the third number in &lt;&lt;&lt; &gt;&gt;&gt;, or with --shared.</source>
        <translation>线程块 %2 的线程 %1 使用了 extern __shared__ 数组 %3，但启动时没有给它分配内存。请在 &lt;&lt;&lt; &gt;&gt;&gt; 的第三个数中给出它的字节数，或使用 --shared。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3[%4], but the last cell is %3[%5]. Check that the whole index, including any offset, is less than the length. Use &lt; and not &lt;=.</source>
        <translation>线程块 %2 的线程 %1 读取 %3[%4]，但最后一个元素是 %3[%5]。请检查包含偏移量在内的整个索引是否小于长度。用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3[%4], but the last cell is %3[%5]. Check that the whole index, including any offset, is less than the length. Use &lt; and not &lt;=.</source>
        <translation>线程块 %2 的线程 %1 写入 %3[%4]，但最后一个元素是 %3[%5]。请检查包含偏移量在内的整个索引是否小于长度。用 &lt;，不要用 &lt;=。</translation>
    </message>
    <message>
        <source>In block %1, %2 of %3 threads exit without reaching this barrier. The first is thread %4. GPUs allow this, but those threads then skip their part of the work that the others wait for. Let every thread reach the barrier, and put the if around the reads and writes only.</source>
        <translation>线程块 %1 的 %3 个线程中，有 %2 个没有到达这个屏障就退出了，第一个是线程 %4。GPU 允许这样做，但这些线程就不会完成其他线程所等待的那部分工作。请让每个线程都到达屏障，只把读写放在 if 里。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>第 %1 至 %2 行</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3 on line %4, and thread %5 of block %6 uses it on line %7. A lock, a flag or a counter lies between them, but no fence, so the second thread may see an old value. Put __threadfence() just before the lock is released or the flag or counter is changed. Put another just after the lock is taken or the flag is seen.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行使用 %3，线程块 %6 的线程 %5 在第 %7 行使用它。两者之间有锁、标志或计数器，但没有内存栅栏，所以后一个线程可能看到旧值。请在释放锁或修改标志、计数器之前紧接着加上 __threadfence()，并在拿到锁或看到标志之后再加一个。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %3 on line %4, and thread %5 of block %6 uses it on line %7. The fence between them is __threadfence_block(), which does nothing for other blocks, so the second thread may see an old value. Use __threadfence() in its place.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行使用 %3，线程块 %6 的线程 %5 在第 %7 行使用它。两者之间的内存栅栏是 __threadfence_block()，它对其他线程块不起作用，所以后一个线程可能看到旧值。请改用 __threadfence()。</translation>
    </message>
    <message>
        <source>Thread %5 of block %6 reads %3 on line %7, after a lock or a flag says that thread %1 of block %2 has written it on line %4. The reader has no fence, so it may still get an old value from its cache. Put __threadfence() just after the lock is taken or the flag is seen.</source>
        <translation>锁或标志表明线程块 %2 的线程 %1 已在第 %4 行写入 %3，之后线程块 %6 的线程 %5 在第 %7 行读取它。读取方没有内存栅栏，所以仍可能从缓存中得到旧值。请在拿到锁或看到标志之后紧接着加上 __threadfence()。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 is lane %3, but it gives the mask %4, which leaves that lane out. The result is undefined. Make the mask name exactly the lanes that make the call, which here is %6. Before a branch, __ballot_sync(0xffffffff, condition) gives the mask of the lanes that enter it.</source>
        <translation>线程块 %2 的线程 %1 是通道 %3，但它给出的掩码 %4 不包含这个通道，结果是未定义的。请让掩码恰好包含进行这次调用的通道，在这里是 %6。在分支之前，__ballot_sync(0xffffffff, condition) 可以给出进入该分支的通道的掩码。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 gives the mask %4, so it waits for lane %5, which never makes the same call. A GPU may hang or give wrong values. Move the call out of the branch, or make the mask name only the lanes that make the call, which here is %6. Before a branch, __ballot_sync(0xffffffff, condition) gives the mask of the lanes that enter it.</source>
        <translation>线程块 %2 的线程 %1 给出掩码 %4，因此要等待通道 %5，而该通道从不进行同样的调用。GPU 可能卡死或给出错误的值。请把调用移到分支之外，或让掩码只包含进行这次调用的通道，在这里是 %6。在分支之前，__ballot_sync(0xffffffff, condition) 可以给出进入该分支的通道的掩码。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 gives the mask %4, which names lane %5, but that lane gives a different mask. A GPU may hang or give wrong values. All the lanes that a mask names must give that same mask: use 0xffffffff if the whole warp makes the call.</source>
        <translation>线程块 %2 的线程 %1 给出的掩码 %4 包含通道 %5，但该通道给出了不同的掩码。GPU 可能卡死或给出错误的值。掩码包含的所有通道都必须给出同一个掩码：如果整个线程束都进行调用，请用 0xffffffff。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 shuffles from lane %3, which is not in the mask %5. The value is undefined, and it reaches the result on line %4. Use the value only if the lane that it comes from is in the mask, as in if (lane + offset &lt; count). Or let all 32 lanes shuffle, and give the spare ones a neutral value, such as 0 for a sum.</source>
        <translation>线程块 %2 的线程 %1 通过洗牌从通道 %3 取值，但该通道不在掩码 %5 中。这个值是未定义的，并在第 %4 行进入了结果。只在来源通道属于掩码时才使用这个值，例如 if (lane + offset &lt; count)。或者让全部 32 个通道都参与洗牌，并给多余的通道一个不影响结果的值，例如求和时用 0。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 shuffles from lane %3, which has left the kernel without making this call. The value is undefined, and it reaches the result on line %4. Let all 32 lanes reach the shuffle, with no return or if before it, and give the spare ones a neutral value, such as 0 for a sum.</source>
        <translation>线程块 %2 的线程 %1 通过洗牌从通道 %3 取值，但该通道没有进行这次调用就退出了核函数。这个值是未定义的，并在第 %4 行进入了结果。请让全部 32 个通道都到达洗牌，之前不要有 return 或 if，并给多余的通道一个不影响结果的值，例如求和时用 0。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 shuffles from lane %3, which does not exist: a block of %6 threads does not fill its last warp. The value is undefined, and it reaches the result on line %4. Use the value only if that lane exists. Or make the block a multiple of 32 threads, and give the spare ones a neutral value, such as 0 for a sum.</source>
        <translation>线程块 %2 的线程 %1 通过洗牌从通道 %3 取值，但该通道不存在：%6 个线程的线程块填不满最后一个线程束。这个值是未定义的，并在第 %4 行进入了结果。只在该通道存在时才使用这个值。或者让线程块的大小是 32 的倍数，并给多余的线程一个不影响结果的值，例如求和时用 0。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3 before anything has set it, and the value reaches the result on line %4. A local array does not start at 0. Set every cell of %5 first: to clear it, add = {} to its declaration.</source>
        <translation>线程块 %2 的线程 %1 在 %3 被赋值之前就读取了它，这个值在第 %4 行进入了结果。局部数组的初值不是 0。请先给 %5 的每个元素赋值：要清零，可在声明中加上 = {}。</translation>
    </message>
    <message>
        <source>%1 and %2 are the same memory, because every extern __shared__ array starts at one address. So line %3 overwrites one with the other. Declare only %1, and make %2 a pointer past its %4 cells: T* %2 = (T*)(%1 + %4), where T is the type of %2&apos;s cells. The launch&apos;s third number must give the bytes of both.</source>
        <translation>%1 和 %2 是同一块内存，因为所有 extern __shared__ 数组都从同一个地址开始。所以第 %3 行用一个覆盖了另一个。请只声明 %1，并让 %2 成为指向它的 %4 个元素之后的指针：T* %2 = (T*)(%1 + %4)，其中 T 是 %2 的元素类型。启动配置的第三个数必须给出两者的总字节数。</translation>
    </message>
    <message>
        <source>%1 has %2 cells, but nothing after %1[%3] is ever read, so the last %4 have no effect on the result. If they should have, check that the index uses %1&apos;s own row length, and that the loop and the grid reach its end.</source>
        <translation>%1 有 %2 个元素，但 %1[%3] 之后的元素从未被读取，所以最后 %4 个对结果没有影响。如果它们应当有影响，请检查索引用的是不是 %1 自己的行长，以及循环和网格是否到达了它的末尾。</translation>
    </message>
    <message>
        <source>In block %1, the values of %2 of the %3 threads never reach the result: nothing reads %4 after this line writes it. Halving an odd count leaves a cell out. Make the block&apos;s size a power of two, with 0 in the spare cells of a sum. Or round each half up: half = (count + 1) / 2, combine only if (t + half &lt; count), and then set count = half.</source>
        <translation>在线程块 %1 中，%3 个线程里有 %2 个的值从未进入结果：这一行写入 %4 之后，没有任何线程读取它。把奇数个元素减半会漏掉一个。请让线程块的大小是 2 的幂，求和时把多余的元素置为 0。或者每次减半时向上取整：half = (count + 1) / 2，只在 if (t + half &lt; count) 时合并，然后令 count = half。</translation>
    </message>
    <message>
        <source>In block %1, the values of %2 of the %3 threads never reach the result: nothing reads %4 after this line writes it. Check the first and the last step of the reduction. With halving, the distance must go from half the block&apos;s size down to 1.</source>
        <translation>在线程块 %1 中，%3 个线程里有 %2 个的值从未进入结果：这一行写入 %4 之后，没有任何线程读取它。请检查归约的第一步和最后一步。逐次减半时，间距必须从线程块大小的一半一直减到 1。</translation>
    </message>
    <message>
        <source>The float sum in %4 ends at %1, but exact addition gives %2, so it is off by %3. A float holds about 7 digits, and a small value is rounded when it is added to a large sum. Make the sum a double. Or add up each block&apos;s values first, and add only those totals.</source>
        <translation>%4 中的 float 总和最终是 %1，而精确相加的结果是 %2，相差 %3。float 只有约 7 位有效数字，小的值加到大的总和上时会被舍入。请把总和改为 double。或者先在每个线程块内求和，再只累加这些部分和。</translation>
    </message>
    <message>
        <source>The float sum that thread %5 of block %6 makes here ends at %1, but exact addition gives %2, so it is off by %3. A float holds about 7 digits, and a small value is rounded when it is added to a large sum. Make the sum a double, or share the cells among more threads.</source>
        <translation>线程块 %6 的线程 %5 在这里算出的 float 总和最终是 %1，而精确相加的结果是 %2，相差 %3。float 只有约 7 位有效数字，小的值加到大的总和上时会被舍入。请把总和改为 double，或把元素分给更多的线程。</translation>
    </message>
    <message>
        <source>The kernel uses %2 registers in each thread, and a block on the %3 has %4 in all, which is enough for %5 threads. A GPU refuses this block of %1 with &quot;too many resources requested for launch&quot;. Use blocks of %6 threads and more of them, or put __launch_bounds__(%1) before the kernel&apos;s name, so that the compiler uses fewer registers.</source>
        <translation>这个核函数的每个线程使用 %2 个寄存器，而 %3 上一个线程块总共只有 %4 个，只够 %5 个线程使用。GPU 会以 &quot;too many resources requested for launch&quot; 拒绝这个有 %1 个线程的线程块。请改用 %6 个线程的线程块并增加块数，或在核函数名之前加上 __launch_bounds__(%1)，让编译器少用寄存器。</translation>
    </message>
    <message>
        <source>%1 of the %2 cells of %3 are never written, the first at %4, while others are written more than once. Several threads compute the same index. Give each thread its own index, and these cells will be written too.</source>
        <translation>%3 的 %2 个元素中有 %1 个从未被写入，第一个位于 %4，而另一些元素被写入了不止一次。有多个线程算出了相同的索引。让每个线程都有自己的索引，这些元素就也会被写入。</translation>
    </message>
    <message>
        <source>%1 of the %2 cells of %3 are never written, the first at %4. Fix the out-of-bounds or misaligned accesses to %3 first: they may be the writes that were meant for these cells.</source>
        <translation>%3 的 %2 个元素中有 %1 个从未被写入，第一个位于 %4。请先修正对 %3 的越界或未对齐访问：它们可能正是本该写入这些元素的操作。</translation>
    </message>
    <message>
        <source>%1 of the %2 cells of %3 are never written, the first at %4. A larger grid would not write them either. That is fine if they are a border that should stay as it is. Otherwise check the index and its guard.</source>
        <translation>%3 的 %2 个元素中有 %1 个从未被写入，第一个位于 %4。更大的网格也不会写入它们。如果它们是应当保持不变的边界，这没有问题。否则请检查索引及其边界检查。</translation>
    </message>
    <message>
        <source>A block of %1 has %2 threads, and CUDA allows at most %3 per block. A GPU refuses the launch. Use a smaller block and a larger grid.</source>
        <translation>%1 的线程块有 %2 个线程，而 CUDA 规定每块最多 %3 个，GPU 会拒绝启动。请缩小线程块，相应加大网格。</translation>
    </message>
    <message>
        <source>The grid has %2 blocks in %1, and CUDA allows at most %3 there. A GPU refuses the launch. Use fewer blocks in %1, and let each cover more cells.</source>
        <translation>网格在 %1 方向有 %2 个线程块，而 CUDA 规定最多 %3 个，GPU 会拒绝启动。请减少 %1 方向的线程块，让每块覆盖更多元素。</translation>
    </message>
    <message>
        <source>There is no kernel called &quot;%1&quot;. The built-in kernels are: %2.</source>
        <translation>没有名为“%1”的核函数。内置核函数有：%2。</translation>
    </message>
    <message>
        <source>%1 has no value. Give it a value with --arg %1=VALUE.</source>
        <translation>无法确定 %1 的值。请用 --arg %1=VALUE 指定。</translation>
    </message>
    <message>
        <source>%1 works on 2D matrices, so a size of %2 has one number too many.</source>
        <translation>%1 处理的是二维矩阵，尺寸 %2 多了一个数。</translation>
    </message>
    <message>
        <source>%1 takes blocks of up to %2, because its shared arrays have that size. It cannot take %3.</source>
        <translation>%1 的共享内存最多只够 %2 的线程块使用，不能用 %3。</translation>
    </message>
    <message>
        <source>%1 is tuned for blocks of %2, and divides its tiles among exactly those threads, so it cannot take %3.</source>
        <translation>%1 是针对 %2 的线程块调优的，分块恰好分给这些线程，不能用 %3。</translation>
    </message>
    <message>
        <source>%1 needs a square block, because it multiplies the rows of one tile by the columns of the other. %2 is not square: try %3.</source>
        <translation>%1 要用一个分块的行乘另一个分块的列，线程块必须是正方形。%2 不是正方形，试试 %3。</translation>
    </message>
    <message>
        <source>The host uses %1, but on a GPU the work from line %2 may still be writing it. The host has not waited for that work. Call cudaDeviceSynchronize() before this line, or wait for that work&apos;s own stream.</source>
        <translation>主机使用了 %1，但在 GPU 上，第 %2 行的工作可能还在写它。主机没有等待那项工作。请在这一行之前调用 cudaDeviceSynchronize()，或者等待那项工作所在的流。</translation>
    </message>
    <message>
        <source>%1 copies %2 bytes, but the host array %3 has room for only %4. The size must be the number of cells times the size of one cell. Correct the size, or make the array larger if it is too short.</source>
        <translation>%1 复制 %2 字节，但主机数组 %3 只能容纳 %4 字节。大小应当是元素个数乘以一个元素的大小。请改正大小；如果是数组太短，就把数组加大。</translation>
    </message>
    <message>
        <source>This runs on the simulator. The times of kernels and copies are estimates for the %1, not measurements.</source>
        <translation>程序在模拟器上运行。核函数和复制的时间是针对 %1 的估计值，不是测量值。</translation>
    </message>
    <message>
        <source>The host changes %1, but on a GPU the work from line %2 may still be reading it. The host has not waited for that work. Call cudaDeviceSynchronize() before this line, or wait for that work&apos;s own stream.</source>
        <translation>主机修改了 %1，但在 GPU 上，第 %2 行的工作可能还在读它。主机没有等待那项工作。请在这一行之前调用 cudaDeviceSynchronize()，或者等待那项工作所在的流。</translation>
    </message>
    <message>
        <source>This reads %1, but the work from line %2, in another stream, may still be writing it. %3</source>
        <translation>这里读取 %1，但另一个流中第 %2 行的工作可能还在写它。%3</translation>
    </message>
    <message>
        <source>This overwrites %1, but the work from line %2, in another stream, may still be reading it. %3</source>
        <translation>这里覆盖 %1，但另一个流中第 %2 行的工作可能还在读它。%3</translation>
    </message>
    <message>
        <source>This writes %1, and so does the work from line %2, in another stream. Either may come last. %3</source>
        <translation>这里写入 %1，另一个流中第 %2 行的工作也写入它。哪一个在后都有可能。%3</translation>
    </message>
    <message>
        <source>Put both in the same stream, or call cudaDeviceSynchronize() before this line. To let the host go on, record an event after the earlier work, and then call cudaStreamWaitEvent for this stream.</source>
        <translation>请把两者放入同一个流，或者在这一行之前调用 cudaDeviceSynchronize()。如果不想让主机停下，就在前一项工作之后记录一个事件，再对这个流调用 cudaStreamWaitEvent。</translation>
    </message>
    <message>
        <source>A stream made with cudaStreamNonBlocking and the default stream do not wait for each other. Put both in the same stream, or call cudaDeviceSynchronize() before this line.</source>
        <translation>用 cudaStreamNonBlocking 创建的流和默认流不会互相等待。请把两者放入同一个流，或者在这一行之前调用 cudaDeviceSynchronize()。</translation>
    </message>
    <message>
        <source>a stream</source>
        <translation>流</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>This call fails, because it is given %1 that line %2 has destroyed. Destroy it once, after its last use.</source>
        <translation>这次调用失败了，因为传给它的%1已在第 %2 行被销毁。请在最后一次使用之后销毁它，且只销毁一次。</translation>
    </message>
    <message>
        <source>the start event</source>
        <translation>开始事件</translation>
    </message>
    <message>
        <source>the stop event</source>
        <translation>结束事件</translation>
    </message>
    <message>
        <source>cudaEventElapsedTime gives no time, because %1 was never recorded. Call cudaEventRecord for the start event before the work, and for the stop event after it.</source>
        <translation>cudaEventElapsedTime 给不出时间，因为%1从未被记录。请在工作之前对开始事件调用 cudaEventRecord，在工作之后对结束事件调用它。</translation>
    </message>
    <message>
        <source>cudaEventElapsedTime gives no time, because %1 was made with cudaEventDisableTiming. Make it with cudaEventCreate.</source>
        <translation>cudaEventElapsedTime 给不出时间，因为%1是用 cudaEventDisableTiming 创建的。请用 cudaEventCreate 创建它。</translation>
    </message>
    <message>
        <source>cudaEventElapsedTime answers cudaErrorNotReady and gives no time, because the GPU may not have reached the event from line %1 yet. Call cudaEventSynchronize on that event before this line.</source>
        <translation>cudaEventElapsedTime 返回 cudaErrorNotReady，给不出时间，因为 GPU 可能还没有到达第 %1 行的事件。请在这一行之前对那个事件调用 cudaEventSynchronize。</translation>
    </message>
    <message>
        <source>This time is negative, because the start event (line %1) is recorded after the stop event (line %2). Give cudaEventElapsedTime the earlier event first.</source>
        <translation>这个时间是负数，因为开始事件（第 %1 行）记录在结束事件（第 %2 行）之后。请把较早的事件先传给 cudaEventElapsedTime。</translation>
    </message>
    <message>
        <source>This event does not wait for the launch on line %1, which is in another stream, so the time leaves the kernel out. Record both events in the launch&apos;s stream: cudaEventRecord(event, stream).</source>
        <translation>这个事件不会等待第 %1 行的启动，因为那次启动在另一个流中，所以测到的时间不含核函数。请把两个事件都记录在启动所在的流中：cudaEventRecord(event, stream)。</translation>
    </message>
    <message>
        <source>No launch and no copy comes between the event on line %1 and this one, so they time nothing. Record the start event before the launch, and the stop event after it.</source>
        <translation>第 %1 行的事件和这个事件之间没有任何启动或复制，所以它们什么也没测到。请在启动之前记录开始事件，在启动之后记录结束事件。</translation>
    </message>
    <message>
        <source>The clock is read here, but on a GPU the work from line %1 may not have finished. That call only queues the work and returns, so the time is too short. Call cudaDeviceSynchronize() before this line.</source>
        <translation>这里读取了时钟，但在 GPU 上，第 %1 行的工作可能还没有完成。那次调用只是把工作放入队列就返回了，所以测到的时间偏短。请在这一行之前调用 cudaDeviceSynchronize()。</translation>
    </message>
    <message>
        <source>%1 fails here with %2 (&quot;%3&quot;), and the program goes on as if it had worked. Correct the call, and compare what it returns with cudaSuccess.</source>
        <translation>%1 在这里失败，返回 %2（“%3”），而程序当作它成功了继续运行。请改正这次调用，并把它的返回值与 cudaSuccess 比较。</translation>
    </message>
    <message>
        <source>%2 holds pointers to the rows, not the cells, so %1 copies addresses in place of the data. Copy each row with its own call, from %2[row] to the device pointer + row * columns, or back. Or keep the matrix in one flat array.</source>
        <translation>%2 存放的是指向各行的指针，而不是元素，所以 %1 复制的是地址而不是数据。请对每一行单独调用一次复制，在 %2[row] 与设备指针 + row * 列数之间复制。或者把矩阵放在一个一维数组中。</translation>
    </message>
    <message>
        <source>%1 copies %2 bytes at the first row of %3, which has only %4. The rows were allocated one by one, so they do not follow each other in memory. Copy each row with its own call, or keep the matrix in one flat array.</source>
        <translation>%1 在 %3 的第一行处复制 %2 字节，但这一行只有 %4 字节。各行是逐个分配的，在内存中并不相连。请对每一行单独调用一次复制，或者把矩阵放在一个一维数组中。</translation>
    </message>
    <message>
        <source>No mistake was found in memory accesses, races, barriers, warp masks, launches, copies, streams or timers. GridLens cannot check whether the arithmetic is the one that you mean, or what other inputs would do.</source>
        <translation>在内存访问、竞争、屏障、线程束掩码、启动、复制、流和计时器方面没有发现错误。GridLens 无法检查算式是否符合你的本意，也无法知道其他输入会怎样。</translation>
    </message>
    <message>
        <source>Line %2 uses %1, which the simulator does not support. The kernel can still run on a GPU.</source>
        <translation>第 %2 行使用了 %1，模拟器不支持它。这个核函数仍然可以在 GPU 上运行。</translation>
    </message>
    <message>
        <source>The __constant__ variables take %1 bytes, and CUDA allows %2 in one file, so nvcc refuses to build this. Make the large ones __device__ variables, or pass them to the kernel as pointers to global memory.</source>
        <translation>__constant__ 变量共占 %1 字节，而 CUDA 在一个文件中只允许 %2 字节，所以 nvcc 会拒绝编译。请把较大的变量改为 __device__ 变量，或以全局内存指针的形式传给核函数。</translation>
    </message>
    <message>
        <source>A kernel&apos;s __shared__ arrays take %1 bytes, and CUDA allows %2 for arrays of a fixed size, so nvcc refuses to build this. Make the arrays smaller, or use an extern __shared__ array and raise its limit with cudaFuncSetAttribute.</source>
        <translation>一个核函数的 __shared__ 数组共占 %1 字节，而 CUDA 对固定大小的数组只允许 %2 字节，所以 nvcc 会拒绝编译。请把数组改小，或使用 extern __shared__ 数组并用 cudaFuncSetAttribute 提高它的上限。</translation>
    </message>
    <message>
        <source>The threads of a block need %1 of local memory in total, and the simulator allows %2. Make the arrays or the block smaller, or run it on a GPU.</source>
        <translation>一个线程块的线程总共需要 %1 局部内存，而模拟器只允许 %2。请把数组或线程块改小，或在 GPU 上运行。</translation>
    </message>
    <message>
        <source>The kernel printed more than %1, so the run was stopped. Print from fewer threads.</source>
        <translation>核函数的输出超过了 %1，所以运行已停止。请让更少的线程输出。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 calls a function through a pointer that does not point to a function of that type. Check that the pointer was set, and is not null.</source>
        <translation>线程块 %2 的线程 %1 通过指针调用函数，但这个指针并不指向该类型的函数。请检查指针是否已赋值，且不是空指针。</translation>
    </message>
    <message>
        <source>An included header does not compile: %1</source>
        <translation>包含的头文件无法编译：%1</translation>
    </message>
    <message>
        <source>%1 has no CPU timing: its threads use barriers or warp functions, so they cannot run one after another. Add a CPU function to get one.</source>
        <translation>%1 没有 CPU 计时：它的线程使用了屏障或线程束函数，无法逐个运行。添加一个 CPU 函数即可计时。</translation>
    </message>
    <message>
        <source>Timing your own kernel on the CPU needs nvcc and a host compiler on Linux, and nvcc was not found.</source>
        <translation>在 CPU 上为你自己的核函数计时，需要 Linux 上的 nvcc 和主机编译器，但没有找到 nvcc。</translation>
    </message>
    <message>
        <source>%1 is not timed, because it has no list of sizes to time.</source>
        <translation>不为 %1 计时：它没有指定计时用的尺寸。</translation>
    </message>
    <message>
        <source>None of the chosen series can run %1. Choose another, such as gpu-kernel.</source>
        <translation>所选系列都不能完成 %1 的计算。请另选一个，如 gpu-kernel。</translation>
    </message>
    <message>
        <source>%1: not recorded. Recordings exist only for built-in kernels that have not been edited.</source>
        <translation>%1：没有记录。只有未经编辑的内置核函数才有记录。</translation>
    </message>
    <message>
        <source>There are no timings to draw.</source>
        <translation>没有可以绘制的计时结果。</translation>
    </message>
    <message>
        <source>starting the blocks: there are %1, and the GPU starts %2 a second</source>
        <translation>线程块的启动：共有 %1 个，GPU 每秒启动 %2 个</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a macro definition. Write -D NAME or -D NAME=VALUE, on one line.</source>
        <translation>“%1”不是宏定义。请在一行内写成 -D NAME 或 -D NAME=VALUE。</translation>
    </message>
    <message>
        <source>%1 has no main function, so it is not a whole program. Add the file that has main, or check only its kernel with &quot;gridlens check&quot;.</source>
        <translation>%1 没有 main 函数，所以不是完整程序。请加入含有 main 的文件，或者用“gridlens check”只检查它的核函数。</translation>
    </message>
    <message>
        <source>%1 was not found, so GridLens uses its own small replacement, with the usual error checks and timer.</source>
        <translation>没有找到 %1，所以 GridLens 使用自带的简易替代文件，其中有常用的错误检查和计时器。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 was not found, and GridLens&apos;s replacement for it has only error checks and a timer. Save the real header beside this file, or give its folder with -I. The compiler stops at line %4: %5</source>
        <translation>%1 第 %2 行：没有找到 %3，而 GridLens 的替代文件只有错误检查和计时器。请把真正的头文件保存在此文件旁边，或用 -I 给出它的文件夹。编译器停在第 %4 行：%5</translation>
    </message>
    <message>
        <source>This launches a function that is not a kernel. Put __global__ before its definition.</source>
        <translation>这里启动的函数不是核函数。请在它的定义前加上 __global__。</translation>
    </message>
    <message>
        <source>%1 has been removed from CUDA. It still works in GridLens, but today&apos;s nvcc may refuse it.</source>
        <translation>%1 已从 CUDA 中删除。它在 GridLens 中仍然可用，但现在的 nvcc 可能拒绝它。</translation>
    </message>
    <message>
        <source>GridLens ended the program, because it cannot finish that launch.</source>
        <translation>GridLens 无法完成那次启动，所以结束了程序。</translation>
    </message>
    <message>
        <source>The program asks for %1 more, but only %3 is free. It already has %2. The simulator keeps device memory in this computer&apos;s memory. Use smaller sizes.</source>
        <translation>程序还要申请 %1，但只剩 %3 可用。它已经占用了 %2。模拟器把设备内存放在这台计算机的内存中。请使用更小的尺寸。</translation>
    </message>
    <message>
        <source>%1 ran, but it was not checked for races and barriers, because the simulator cannot run its debug build.</source>
        <translation>%1 已运行，但没有检查竞争和屏障，因为模拟器无法运行它的调试版本。</translation>
    </message>
    <message>
        <source>The program does not notice that this launch was refused, and goes on without its results. Check cudaGetLastError() after each launch.</source>
        <translation>程序没有发现这次启动被拒绝，在没有结果的情况下继续运行。请在每次启动后检查 cudaGetLastError()。</translation>
    </message>
    <message>
        <source>%1 is given a null pointer, and the kernel uses it on line %2. Allocate it first with cudaMalloc(&amp;pointer, bytes), and check that the call succeeds.</source>
        <translation>传给 %1 的是空指针，而核函数在第 %2 行使用了它。请先用 cudaMalloc(&amp;pointer, bytes) 分配，并检查调用是否成功。</translation>
    </message>
    <message>
        <source>cudaDeviceReset freed %1, and the kernel uses it on line %2. Call cudaDeviceReset only at the end of the program.</source>
        <translation>cudaDeviceReset 已释放 %1，而核函数在第 %2 行使用了它。请只在程序结束时调用 cudaDeviceReset。</translation>
    </message>
    <message>
        <source>Part of %1 is never written: a grid of %2 blocks of %3 threads ends before the data does. Round up, as in (n + block - 1) / block. Also check that the grid&apos;s x and y match the kernel&apos;s columns and rows.</source>
        <translation>%1 有一部分从未被写入：%2 个线程块、每块 %3 个线程的网格没有覆盖全部数据。请向上取整，例如 (n + block - 1) / block。还要检查网格的 x 和 y 是否对应核函数的列和行。</translation>
    </message>
    <message>
        <source>No kernel writes %1 of the cells of %2. The first is %2[%3]. That is fine for a border or for unused cells at the end. Otherwise, check the kernel&apos;s index and its bounds guard.</source>
        <translation>%2 中有 %1 个元素没有被任何核函数写入。第一个是 %2[%3]。如果它们是边界或末尾不用的元素，就没有问题。否则，请检查核函数的索引和边界检查。</translation>
    </message>
    <message>
        <source>This copies %1 to the host before the kernel has written it, and it is not copied again later. Move this copy after the launch.</source>
        <translation>这里在核函数写入 %1 之前就把它复制到了主机，之后也没有再复制。请把这次复制移到启动之后。</translation>
    </message>
    <message>
        <source>The host uses %1, which cudaDeviceReset has freed. Call cudaDeviceReset only at the end of the program.</source>
        <translation>主机使用了 %1，但 cudaDeviceReset 已经释放了它。请只在程序结束时调用 cudaDeviceReset。</translation>
    </message>
    <message>
        <source>The host reads or writes outside %1, which has %2 bytes. Check the index against its size. This also happens if it is given to free or delete: use cudaFree or cudaFreeHost.</source>
        <translation>主机的读写超出了 %1 的范围，它只有 %2 字节。请对照它的大小检查索引。把它交给 free 或 delete 也会这样：应使用 cudaFree 或 cudaFreeHost。</translation>
    </message>
    <message>
        <source>%1 frees nothing here, because this pointer comes from another kind of allocation. Use cudaFree after cudaMalloc, cudaFreeHost after cudaMallocHost, and free after malloc.</source>
        <translation>%1 在这里什么也没有释放，因为这个指针来自另一种分配方式。cudaMalloc 之后用 cudaFree，cudaMallocHost 之后用 cudaFreeHost，malloc 之后用 free。</translation>
    </message>
    <message>
        <source>%1 is given a direction (cudaMemcpyKind) that is not valid for it, so nothing is copied.</source>
        <translation>传给 %1 的方向（cudaMemcpyKind）对它无效，所以什么也没有复制。</translation>
    </message>
    <message>
        <source>%1 is asked for %2 bytes from byte %3 of %4, which has only %5 bytes, so it does nothing. Give it the size that was allocated.</source>
        <translation>%1 要处理 %4 中从第 %3 字节起的 %2 字节，但它只有 %5 字节，所以调用什么也没做。请传入分配时的大小。</translation>
    </message>
    <message>
        <source>%1 is given %2, which cudaDeviceReset has freed, so it does nothing. Call cudaDeviceReset only at the end of the program.</source>
        <translation>传给 %1 的 %2 已被 cudaDeviceReset 释放，所以调用什么也没做。请只在程序结束时调用 cudaDeviceReset。</translation>
    </message>
    <message>
        <source>The direction given to %1 says that %2 is host memory, but it is device memory. CUDA follows the pointers and ignores the direction. Check which way you mean to copy.</source>
        <translation>传给 %1 的方向表示 %2 是主机内存，但它其实是设备内存。CUDA 以指针为准，忽略这个方向。请检查你想朝哪个方向复制。</translation>
    </message>
    <message>
        <source>This copies %1 to the host before anything has written it. A kernel then reads %1 while it is still empty. To send the input, make %1 the first argument and use cudaMemcpyHostToDevice.</source>
        <translation>这里在 %1 被写入之前就把它复制到了主机。随后核函数读取 %1 时，它仍然是空的。要传送输入，请把 %1 作为第一个参数，并使用 cudaMemcpyHostToDevice。</translation>
    </message>
    <message>
        <source>%1 copies only %2 bytes of %3, but %2 cells take %4 bytes. The size is in bytes, not cells: multiply it by the size of one cell, which is %5 here.</source>
        <translation>%1 只复制了 %3 的 %2 字节，但 %2 个元素要占 %4 字节。大小的单位是字节而不是元素：请乘以一个元素的大小，这里是 %5。</translation>
    </message>
    <message>
        <source>The estimated time of %1 counts only the bytes that it moves, so it may be far too short. Its blocks wait for each other, or run too long to be sampled.</source>
        <translation>%1 的估计时间只计入了它搬运的字节，所以可能短得多。它的线程块要互相等待，或者运行太久而无法抽样。</translation>
    </message>
    <message>
        <source>%1 multiply-adds of halves on tensor cores, %2 per cycle in each SM</source>
        <translation>Tensor Core 上的 %1 次半精度乘加，每个 SM 每周期 %2 次</translation>
    </message>
    <message>
        <source>Line %1 launches a kernel or calls CUDA from a kernel, which works only while a whole program runs. So this kernel cannot be shown or checked alone. Run its program, as gridlens exec does.</source>
        <translation>第 %1 行在核函数中启动核函数或调用 CUDA，这只能在完整程序运行时进行，所以无法单独显示或检查此核函数。请运行它的程序，例如用 gridlens exec。</translation>
    </message>
    <message>
        <source>A kernel launches another here, which works only in a whole program. Give the file a main() and run it, as gridlens exec does.</source>
        <translation>这里一个核函数启动了另一个核函数，这只能在完整程序中进行。请给文件加上 main() 再运行，例如用 gridlens exec。</translation>
    </message>
    <message>
        <source>Line %1 reads the GPU&apos;s clock. GridLens estimates that only in a whole program. Give the file a main() and run it, as gridlens exec does.</source>
        <translation>第 %1 行读取 GPU 的时钟。GridLens 只在完整程序中估算它。请给文件加上 main() 再运行，例如用 gridlens exec。</translation>
    </message>
    <message>
        <source>%1 cannot be shown on the map, because its blocks wait for each other at grid.sync(). Its findings are among the program&apos;s.</source>
        <translation>%1 的线程块在 grid.sync() 处互相等待，所以无法显示在映射图上。它的问题列在程序的问题中。</translation>
    </message>
    <message>
        <source>%1 cannot be shown on the map, because it uses memory that an earlier kernel got from malloc or new. Its findings are among the program&apos;s.</source>
        <translation>%1 使用了先前的核函数用 malloc 或 new 得到的内存，所以无法显示在映射图上。它的问题列在程序的问题中。</translation>
    </message>
    <message>
        <source>%1, line %2: a kernel cannot wait for the kernels that it launches. CUDA 12 removed that. Move the code after the wait into another kernel, and launch that with &lt;&lt;&lt;grid, block, 0, cudaStreamTailLaunch&gt;&gt;&gt;. It starts when the others have ended.</source>
        <translation>%1，第 %2 行：核函数不能等待它启动的核函数，CUDA 12 已移除此功能。请把等待之后的代码移到另一个核函数中，并用 &lt;&lt;&lt;grid, block, 0, cudaStreamTailLaunch&gt;&gt;&gt; 启动它。它会在其他核函数结束后开始。</translation>
    </message>
    <message>
        <source>This launch of %1 from a kernel fails, and only cudaGetLastError() in that thread says so. %2</source>
        <translation>这次从核函数启动 %1 会失败，只有该线程中的 cudaGetLastError() 会报告。%2</translation>
    </message>
    <message>
        <source>This launch gives %1 a pointer to shared memory, in %2. Another kernel cannot use this block&apos;s shared memory, so it was not run. Copy the data to global memory first.</source>
        <translation>这次启动通过 %2 把指向共享内存的指针传给了 %1。其他核函数不能使用此线程块的共享内存，所以它没有运行。请先把数据复制到全局内存。</translation>
    </message>
    <message>
        <source>This launch gives %1 a pointer to a local variable or array, in %2. Another kernel cannot use this thread&apos;s local memory, so it was not run. Pass the value, or use global memory or malloc.</source>
        <translation>这次启动通过 %2 把指向局部变量或局部数组的指针传给了 %1。其他核函数不能使用此线程的局部内存，所以它没有运行。请传值，或使用全局内存或 malloc。</translation>
    </message>
    <message>
        <source>This kernel did not create this stream or event, or it has destroyed it. A kernel cannot use the host&apos;s, or another kernel&apos;s. Create one here with cudaStreamCreateWithFlags or cudaEventCreateWithFlags.</source>
        <translation>这个流或事件不是此核函数创建的，或者已被它销毁。核函数不能使用主机或其他核函数的流和事件。请在这里用 cudaStreamCreateWithFlags 或 cudaEventCreateWithFlags 创建。</translation>
    </message>
    <message>
        <source>A kernel can create an event only with the flag cudaEventDisableTiming.</source>
        <translation>核函数只能创建带 cudaEventDisableTiming 标志的事件。</translation>
    </message>
    <message>
        <source>A kernel can copy only with cudaMemcpyDeviceToDevice.</source>
        <translation>核函数只能用 cudaMemcpyDeviceToDevice 复制。</translation>
    </message>
    <message>
        <source>This %1 of %2 bytes does not lie within one allocation of global memory. It cannot use shared or local memory.</source>
        <translation>这次 %2 字节的 %1 不在全局内存的同一次分配之内。它不能使用共享内存或局部内存。</translation>
    </message>
    <message>
        <source>This kernel has launched %1 others and has not ended. Does the loop around the launch ever end?</source>
        <translation>此核函数已启动了 %1 个核函数，却仍未结束。启动语句外面的循环会结束吗？</translation>
    </message>
    <message>
        <source>Kernels have made %1 launches, %2 levels deep, and are still making more. Does each level come nearer to a case that launches nothing?</source>
        <translation>核函数已启动 %1 次，深达 %2 层，而且还在继续。每一层是否都更接近不再启动的情形？</translation>
    </message>
    <message>
        <source>%1 makes %2 launches, and a GPU has room for %3 that have not ended. Later ones may fail. Raise the limit with cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, %2) before the first launch.</source>
        <translation>%1 启动了 %2 次，而 GPU 只能容纳 %3 次尚未结束的启动，之后的启动可能失败。请在第一次启动前用 cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, %2) 提高上限。</translation>
    </message>
    <message>
        <source>%1 writes %2, and thread %3 of block %4 of its parent reads it on line %5. The parent does not wait for the launch, so it may read the old value. Read it in another kernel, launched into cudaStreamTailLaunch.</source>
        <translation>%1 写入 %2，而父核函数中线程块 %4 的线程 %3 在第 %5 行读取它。父核函数不会等待这次启动，所以可能读到旧值。请在另一个启动到 cudaStreamTailLaunch 的核函数中读取。</translation>
    </message>
    <message>
        <source>%1 uses %2, and thread %3 of block %4 of its parent writes it on line %5, after the launch. Either may come first. Write it before the launch.</source>
        <translation>%1 使用 %2，而父核函数中线程块 %4 的线程 %3 在启动之后于第 %5 行写入它。两者谁先谁后不确定。请在启动之前写入。</translation>
    </message>
    <message>
        <source>%1 uses %2, and so does thread %3 of block %4 of its parent, on line %5. One of them writes it, and another thread may make this launch first. Put __syncthreads() before the launch.</source>
        <translation>%1 使用 %2，父核函数中线程块 %4 的线程 %3 也在第 %5 行使用它。其中一方会写入，而另一个线程可能先执行这次启动。请在启动之前加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>%1 uses %2, and so does thread %3 of block %4 of its parent, on line %5. One of them writes it, and another block makes this launch, at any time. Launch it into cudaStreamTailLaunch, which waits for all the parent&apos;s blocks.</source>
        <translation>%1 使用 %2，父核函数中线程块 %4 的线程 %3 也在第 %5 行使用它。其中一方会写入，而这次启动由另一个线程块在任意时刻执行。请启动到 cudaStreamTailLaunch，它会等待父核函数的所有线程块。</translation>
    </message>
    <message>
        <source>%1 uses %2, and so does %3, which is launched on line %4. One of them writes it, and they are in different streams, so they may run at the same time. Each block has its own default stream. Use one stream, or separate cells, or atomics.</source>
        <translation>%1 使用 %2，在第 %4 行启动的 %3 也使用它。其中一方会写入，而两者在不同的流中，可能同时运行。每个线程块都有自己的默认流。请使用同一个流、不同的元素或原子操作。</translation>
    </message>
    <message>
        <source>%1 stores to %2, and so does %3, which is launched on line %4 into another stream. Both store the same value, which is fine for a flag.</source>
        <translation>%1 写入 %2，在第 %4 行启动到另一个流的 %3 也写入它。两者写入的值相同，用作标志没有问题。</translation>
    </message>
    <message>
        <source>A cooperative launch needs all its blocks on the GPU at once. This one has %1, and the %2 holds %3 of them: %4 on each of its %5 SMs. Size the grid with cudaOccupancyMaxActiveBlocksPerMultiprocessor, and let each thread loop over the data.</source>
        <translation>协作启动要求所有线程块同时驻留在 GPU 上。这次启动有 %1 个，而 %2 只能容纳 %3 个：%5 个 SM，每个 %4 个。请用 cudaOccupancyMaxActiveBlocksPerMultiprocessor 确定网格大小，并让每个线程循环处理数据。</translation>
    </message>
    <message>
        <source>grid.sync() needs a cooperative launch. In an ordinary one it ends the kernel with an error. Launch the kernel with cudaLaunchCooperativeKernel in place of &lt;&lt;&lt; &gt;&gt;&gt;. GridLens runs such a launch only in a whole program, as gridlens exec does.</source>
        <translation>grid.sync() 需要协作启动。在普通启动中，它会使核函数出错结束。请用 cudaLaunchCooperativeKernel 代替 &lt;&lt;&lt; &gt;&gt;&gt; 来启动。GridLens 只在完整程序中运行这种启动，例如用 gridlens exec。</translation>
    </message>
    <message>
        <source>Block %1 waits at grid.sync() for block %2, which has ended without coming to it. A GPU would hang. Every thread must reach each grid.sync(), so do not return before one.</source>
        <translation>线程块 %1 在 grid.sync() 处等待线程块 %2，而后者没有到达那里就结束了。GPU 会卡死。每个线程都必须到达每个 grid.sync()，所以不要在它之前返回。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %6 reads it on line %7, with no grid.sync() between them. __syncthreads() joins only the threads of one block. Put grid.sync() between the two.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行写入 %3，线程块 %6 的线程 %5 在第 %7 行读取它，中间没有 grid.sync()。__syncthreads() 只同步一个线程块内的线程。请在两者之间加上 grid.sync()。</translation>
    </message>
    <message>
        <source>%1 ran, but it was not checked for races and barriers. A launch with grid.sync() is checked only if it reaches at most %2.</source>
        <translation>%1 已运行，但没有检查竞争和屏障。带 grid.sync() 的启动只有在访问的内存不超过 %2 时才会检查。</translation>
    </message>
    <message>
        <source>%1 runs too long to be checked to its end for races and barriers. The check passed %2 calls of grid.sync().</source>
        <translation>%1 运行时间太长，竞争和屏障没能检查到结尾。检查经过了 %2 次 grid.sync() 调用。</translation>
    </message>
    <message>
        <source>%2 is too large for all its cells to be checked for races in %1.</source>
        <translation>%2 太大，无法在 %1 中检查其所有元素的竞争。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses the memory that line %3 allocated, after line %4 has freed it. Free it only after its last use, by every thread.</source>
        <translation>线程块 %2 的线程 %1 使用了第 %3 行分配的内存，而第 %4 行已经释放了它。请在所有线程都用完之后再释放。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses cell %4 of the memory that line %3 allocated. That is %5 bytes, with room for %6 cells of %7 bytes. Check the index, and that malloc is given a size in bytes.</source>
        <translation>线程块 %2 的线程 %1 使用了第 %3 行所分配内存的元素 %4。这块内存有 %5 字节，可容纳 %6 个 %7 字节的元素。请检查下标，并确认传给 malloc 的是字节数。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads cell %4 of the memory that line %3 allocated, and nothing has written it. malloc and new do not clear memory. Set it first.</source>
        <translation>线程块 %2 的线程 %1 读取了第 %3 行所分配内存的元素 %4，而它从未被写入。malloc 和 new 不会清零内存。请先赋值。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 frees an address that no malloc or new in a kernel gave. Memory from the host&apos;s cudaMalloc must be freed by the host.</source>
        <translation>线程块 %2 的线程 %1 释放的地址不是核函数中的 malloc 或 new 给出的。主机用 cudaMalloc 分配的内存必须由主机释放。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 frees memory that line %3 has already freed. If threads share it, let only one of them free it.</source>
        <translation>线程块 %2 的线程 %1 释放的内存已被第 %3 行释放。如果多个线程共用它，请只让其中一个释放。</translation>
    </message>
    <message>
        <source>%1 is given memory that a kernel got from malloc or new. Only kernels can use or free that. Let a kernel copy the data to memory from cudaMalloc.</source>
        <translation>传给 %1 的是核函数用 malloc 或 new 得到的内存，只有核函数才能使用或释放它。请让核函数把数据复制到 cudaMalloc 分配的内存中。</translation>
    </message>
    <message>
        <source>An allocation of %1 got a null pointer, because the heap had %2 of its %3 in use. Free what is no longer needed, or call cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes) before the first launch.</source>
        <translation>一次 %1 的分配得到了空指针，因为堆的 %3 中已用了 %2。请释放不再需要的内存，或在第一次启动前调用 cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes)。</translation>
    </message>
    <message>
        <source>The heap&apos;s size cannot change once a kernel has used malloc or new. Make this call before the first launch.</source>
        <translation>核函数用过 malloc 或 new 之后，堆的大小就不能再改变。请在第一次启动前进行此调用。</translation>
    </message>
    <message>
        <source>The clock readings in %1 are estimates for the %2, and not measurements.</source>
        <translation>%1 中的时钟读数是对 %2 的估算值，不是实测值。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3, which thread %4 began to copy on line %5 and has not waited for, so the value may not be there yet. Commit the copy and wait for it, as with __pipeline_commit() and __pipeline_wait_prior(0). Other threads also need __syncthreads() after that wait.</source>
        <translation>线程块 %2 的线程 %1 读取 %3，而线程 %4 在第 %5 行开始复制它，还没有等待复制完成，所以值可能尚未到达。请提交复制并等待，例如用 __pipeline_commit() 和 __pipeline_wait_prior(0)。其他线程在这次等待之后还需要 __syncthreads()。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3, which thread %4 began to copy on line %5 and has not waited for, so the copy may land later and replace the value. Wait for the copy first, or use another buffer.</source>
        <translation>线程块 %2 的线程 %1 写入 %3，而线程 %4 在第 %5 行开始复制它，还没有等待复制完成，所以复制可能稍后到达并覆盖该值。请先等待复制完成，或使用另一个缓冲区。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses a tensor core&apos;s fragment with only %3 of its warp&apos;s 32 lanes: lane %4 is missing. Every lane holds a part of the fragment, so a GPU may hang or give wrong values. Make the block a multiple of 32 threads, and test only what is the same for a whole warp before this line.</source>
        <translation>线程块 %2 的线程 %1 使用 Tensor Core 的片段时，线程束的 32 个通道中只有 %3 个参与：缺少通道 %4。每个通道都持有片段的一部分，所以 GPU 可能卡死或给出错误的值。请让线程块的线程数为 32 的倍数，并且在此行之前只判断对整个线程束都相同的条件。</translation>
    </message>
    <message>
        <source>The kernel uses %1, which needs compute capability 8.0, and the %2 has %3.%4. Choose a newer GPU.</source>
        <translation>核函数使用了 %1，这需要计算能力 8.0，而 %2 是 %3.%4。请选择更新的 GPU。</translation>
    </message>
    <message>
        <source>a graph</source>
        <translation>一个图</translation>
    </message>
    <message>
        <source>a graph&apos;s node</source>
        <translation>图的一个节点</translation>
    </message>
    <message>
        <source>an executable graph</source>
        <translation>一个可执行图</translation>
    </message>
    <message>
        <source>The default stream cannot be captured. Make a stream with cudaStreamCreate, and give it to cudaStreamBeginCapture and to every launch and copy of the graph.</source>
        <translation>默认流不能被捕获。请用 cudaStreamCreate 创建一个流，并把它传给 cudaStreamBeginCapture 以及图中的每次启动和复制。</translation>
    </message>
    <message>
        <source>This stream is already in the capture that line %1 began. Call cudaStreamEndCapture first.</source>
        <translation>这个流已经处于第 %1 行开始的捕获中。请先调用 cudaStreamEndCapture。</translation>
    </message>
    <message>
        <source>This stream is not being captured, so there is no graph. Give the same stream to cudaStreamBeginCapture first.</source>
        <translation>这个流没有被捕获，所以没有图。请先把同一个流传给 cudaStreamBeginCapture。</translation>
    </message>
    <message>
        <source>The capture from line %1 must be ended in the stream and in the host thread that began it.</source>
        <translation>第 %1 行开始的捕获必须在开始它的那个流和主机线程中结束。</translation>
    </message>
    <message>
        <source>This capture is never ended, so its work never runs. Call cudaStreamEndCapture, cudaGraphInstantiate and cudaGraphLaunch.</source>
        <translation>这次捕获始终没有结束，所以其中的工作不会运行。请调用 cudaStreamEndCapture、cudaGraphInstantiate 和 cudaGraphLaunch。</translation>
    </message>
    <message>
        <source>The capture fails, because the work from line %1 is in a stream that was never joined again. Record an event after that work, and call cudaStreamWaitEvent for the capture&apos;s first stream before this line.</source>
        <translation>捕获失败，因为第 %1 行的工作所在的流没有汇合回来。请在该工作之后记录一个事件，并在此行之前对捕获的第一个流调用 cudaStreamWaitEvent。</translation>
    </message>
    <message>
        <source>This launch is in the default stream, so it runs once, now, and is not in the graph that line %1 began to capture. To put it in the graph, give the captured stream as the fourth value in &lt;&lt;&lt; &gt;&gt;&gt;.</source>
        <translation>这次启动在默认流中，所以它现在运行一次，不在第 %1 行开始捕获的图中。要把它放进图中，请把被捕获的流作为 &lt;&lt;&lt; &gt;&gt;&gt; 的第四个值。</translation>
    </message>
    <message>
        <source>%1 is not allowed during the capture that line %2 began, so both fail. Move it before cudaStreamBeginCapture, or after cudaStreamEndCapture.</source>
        <translation>在第 %2 行开始的捕获期间不允许 %1，所以两者都会失败。请把它移到 cudaStreamBeginCapture 之前或 cudaStreamEndCapture 之后。</translation>
    </message>
    <message>
        <source>%1 is not allowed during the capture that line %2 began, so both fail. A capture only records work, and runs none. Wait after cudaGraphLaunch instead.</source>
        <translation>在第 %2 行开始的捕获期间不允许 %1，所以两者都会失败。捕获只记录工作，并不运行。请改在 cudaGraphLaunch 之后等待。</translation>
    </message>
    <message>
        <source>Line %1 recorded this event outside the capture that line %2 began, so the captured stream cannot wait for it. Wait before cudaStreamBeginCapture, or record the event inside the capture.</source>
        <translation>第 %1 行是在第 %2 行开始的捕获之外记录这个事件的，所以被捕获的流不能等待它。请在 cudaStreamBeginCapture 之前等待，或在捕获之内记录该事件。</translation>
    </message>
    <message>
        <source>Line %1 recorded this event during a capture, where it only orders the graph&apos;s nodes. It has no time, and cannot be waited for. Record it outside the capture, before or after cudaGraphLaunch.</source>
        <translation>第 %1 行是在捕获期间记录这个事件的，这时它只用来排列图的节点。它没有时间，也不能被等待。请在捕获之外记录它，放在 cudaGraphLaunch 之前或之后。</translation>
    </message>
    <message>
        <source>This would join the captures that lines %1 and %2 began. Begin only one. Other streams join it when they wait for one of its events.</source>
        <translation>这会把第 %1 行和第 %2 行开始的两次捕获连在一起。请只开始一次捕获。其他流等待它的某个事件时就会加入。</translation>
    </message>
    <message>
        <source>The simulator cannot put this call in a graph. Move it out of the capture.</source>
        <translation>模拟器不能把这个调用放进图中。请把它移到捕获之外。</translation>
    </message>
    <message>
        <source>This call uses %1, which the simulator does not support.</source>
        <translation>这个调用使用了模拟器不支持的 %1。</translation>
    </message>
    <message>
        <source>%1 is called from a graph&apos;s host function, where CUDA allows none of its calls. Move it out of that function.</source>
        <translation>%1 是在图的主机函数中调用的，而那里不允许任何 CUDA 调用。请把它移出该函数。</translation>
    </message>
    <message>
        <source>CUDA refuses these dependencies. Each must be another node of the same graph, and may be named only once.</source>
        <translation>CUDA 拒绝这些依赖。每个依赖都必须是同一个图中的另一个节点，且只能出现一次。</translation>
    </message>
    <message>
        <source>The graph&apos;s dependencies form a circle, so some of its nodes can never start. Remove a dependency. cudaGraphAddDependencies takes the earlier node first.</source>
        <translation>图的依赖形成了环，所以有些节点永远无法开始。请去掉一个依赖。cudaGraphAddDependencies 的参数中，先运行的节点在前。</translation>
    </message>
    <message>
        <source>This memset node has an elementSize of %1, a width of %2 and a height of %3. The elementSize must be 1, 2 or 4. The width counts elements, and the height is 1 for a plain array.</source>
        <translation>这个 memset 节点的 elementSize 为 %1，width 为 %2，height 为 %3。elementSize 必须是 1、2 或 4。width 以元素计，普通数组的 height 为 1。</translation>
    </message>
    <message>
        <source>This node was not in the graph that the executable graph was made from. Give a node of that graph, or call cudaGraphInstantiate again.</source>
        <translation>这个节点不在生成该可执行图所用的图中。请传入那个图的节点，或再次调用 cudaGraphInstantiate。</translation>
    </message>
    <message>
        <source>%1 is in a graph, where it can free only memory that a graph has allocated. Free this memory after cudaGraphLaunch.</source>
        <translation>%1 位于图中，只能释放由图分配的内存。请在 cudaGraphLaunch 之后释放这块内存。</translation>
    </message>
    <message>
        <source>An earlier launch of this graph allocated memory on line %1, and it has not been freed. Free it in the graph or before this line, or instantiate with cudaGraphInstantiateFlagAutoFreeOnLaunch.</source>
        <translation>这个图先前的一次启动在第 %1 行分配了内存，且尚未释放。请在图中或此行之前释放它，或者用 cudaGraphInstantiateFlagAutoFreeOnLaunch 实例化。</translation>
    </message>
    <message>
        <source>cudaGraphExecUpdate failed on line %1, because the two graphs have different nodes or dependencies. So this launches the old graph. When an update fails, call cudaGraphInstantiate again.</source>
        <translation>第 %1 行的 cudaGraphExecUpdate 失败了，因为两个图的节点或依赖不同，所以这里启动的是旧图。更新失败时，请再次调用 cudaGraphInstantiate。</translation>
    </message>
    <message>
        <source>This changes the graph, but the launch on line %1 still runs the copy that cudaGraphInstantiate made before. Call cudaGraphExecUpdate after this line.</source>
        <translation>这里修改了图，但第 %1 行的启动仍然运行 cudaGraphInstantiate 先前生成的副本。请在此行之后调用 cudaGraphExecUpdate。</translation>
    </message>
    <message>
        <source>This uses %1, but the graph&apos;s node from line %2 may still be writing it. Neither depends on the other. %3</source>
        <translation>这里使用 %1，但图中来自第 %2 行的节点可能还在写入它。两者之间没有依赖。%3</translation>
    </message>
    <message>
        <source>This overwrites %1, but the graph&apos;s node from line %2 may still be reading it. Neither depends on the other. %3</source>
        <translation>这里覆盖 %1，但图中来自第 %2 行的节点可能还在读取它。两者之间没有依赖。%3</translation>
    </message>
    <message>
        <source>In a graph, this copy to the host does not make the host wait, and nothing else waits for it before the program frees memory or ends. Call cudaStreamSynchronize after cudaGraphLaunch, before you use the result.</source>
        <translation>在图中，这次到主机的复制不会让主机等待，而程序在释放内存或结束之前也没有别的等待。请在 cudaGraphLaunch 之后、使用结果之前调用 cudaStreamSynchronize。</translation>
    </message>
    <message>
        <source>List the node that must come first among the dependencies of the other, or call cudaGraphAddDependencies.</source>
        <translation>请把必须先运行的节点列入另一个节点的依赖，或调用 cudaGraphAddDependencies。</translation>
    </message>
    <message>
        <source>Capture both in the same stream. Or record an event after the earlier work, and call cudaStreamWaitEvent for the other stream.</source>
        <translation>请在同一个流中捕获两者。或者在较早的工作之后记录一个事件，并对另一个流调用 cudaStreamWaitEvent。</translation>
    </message>
    <message>
        <source>%1 fails here with %2 and does nothing, but the program goes on as if it had worked. %3</source>
        <translation>%1 在这里以 %2 失败，什么也没做，但程序却当作成功继续运行。%3</translation>
    </message>
    <message>
        <source>%1 fails here with %2. %3</source>
        <translation>%1 在这里以 %2 失败。%3</translation>
    </message>
    <message>
        <source>a handle</source>
        <translation>一个句柄</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be CUBLAS_OP_N, CUBLAS_OP_T or CUBLAS_OP_C.</source>
        <translation>%1 是 %2，但它必须是 CUBLAS_OP_N、CUBLAS_OP_T 或 CUBLAS_OP_C。</translation>
    </message>
    <message>
        <source>%1 is %2, but it cannot be negative.</source>
        <translation>%1 是 %2，但它不能为负。</translation>
    </message>
    <message>
        <source>%1 is %2. It is the step from one cell of the vector to the next, which is 1 for a plain array.</source>
        <translation>%1 是 %2。它是向量中相邻元素之间的步长，普通数组为 1。</translation>
    </message>
    <message>
        <source>elemSize is %1. It is the size of one cell in bytes, such as sizeof(float).</source>
        <translation>elemSize 是 %1。它是一个元素的字节数，例如 sizeof(float)。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be at least %3, because %4 is stored with %5 rows. cuBLAS keeps a matrix column by column, and %1 is the step from one column to the next. Pass %5 as %1. If your matrices are stored row by row, also check the order of the matrices and of the sizes.</source>
        <translation>%1 是 %2，但它至少应为 %3，因为 %4 按 %5 行存储。cuBLAS 按列存放矩阵，%1 是从一列到下一列的步长。请把 %5 作为 %1 传入。如果你的矩阵按行存放，还请检查矩阵的顺序和各尺寸的顺序。</translation>
    </message>
    <message>
        <source>C is the same memory as %1. That works only if %1 is not transposed and has the same leading dimension. Give C memory of its own.</source>
        <translation>C 与 %1 是同一块内存。只有当 %1 未转置且主维度相同时才可以这样做。请给 C 单独分配内存。</translation>
    </message>
    <message>
        <source>%1 is a null pointer. Pass the address of a variable, as in &amp;%1.</source>
        <translation>%1 是空指针。请传入变量的地址，例如 &amp;%1。</translation>
    </message>
    <message>
        <source>The pointer for its answer is null. Pass the address of a variable.</source>
        <translation>用来接收结果的指针为空。请传入变量的地址。</translation>
    </message>
    <message>
        <source>The workspace must start at a multiple of 256 bytes. Pass a pointer as cudaMalloc gave it.</source>
        <translation>工作区必须从 256 字节的倍数处开始。请直接传入 cudaMalloc 给出的指针。</translation>
    </message>
    <message>
        <source>cuBLAS cannot multiply %1 by %2 into %3 with %4. A and B must have one type. For halves or floats with a float result, use CUBLAS_COMPUTE_32F, with alpha and beta as floats.</source>
        <translation>cuBLAS 不能用 %4 把 %1 乘以 %2 得到 %3。A 和 B 的类型必须相同。半精度或单精度输入、单精度结果时，请使用 CUBLAS_COMPUTE_32F，且 alpha 和 beta 为 float。</translation>
    </message>
    <message>
        <source>alpha is a variable of %2 bytes, but with %3, %1 reads it as %4. So it multiplies by a wrong number. Declare alpha and beta as %4.</source>
        <translation>alpha 是 %2 字节的变量，但使用 %3 时，%1 把它当作 %4 读取，所以乘上的数是错的。请把 alpha 和 beta 声明为 %4。</translation>
    </message>
    <message>
        <source>For 8-bit integers, lda, ldb and the addresses of A and B must be multiples of 4. Pad each column.</source>
        <translation>对于 8 位整数，lda、ldb 以及 A 和 B 的地址都必须是 4 的倍数。请填充每一列。</translation>
    </message>
    <message>
        <source>%1 is given the type with number %2, which the simulator does not support. It has real matrices of half, bfloat16, float, double and 8-bit integers.</source>
        <translation>传给 %1 的类型编号为 %2，模拟器不支持。它支持 half、bfloat16、float、double 和 8 位整数的实矩阵。</translation>
    </message>
    <message>
        <source>It is asked for %1 numbers. Normal numbers are made in pairs, so their count must be even. For a quasirandom generator, the count must be a multiple of its dimensions. Round the count and the array up.</source>
        <translation>这里要求生成 %1 个数。正态分布的数成对生成，所以个数必须是偶数。对于拟随机生成器，个数必须是其维数的倍数。请把个数和数组向上取整。</translation>
    </message>
    <message>
        <source>This call does not work with this type of generator. A seed needs a pseudorandom one, dimensions a quasirandom one, and long long numbers a 64-bit Sobol one. A Mersenne Twister takes no offset.</source>
        <translation>这个调用不适用于这种生成器。种子需要伪随机生成器，维数需要拟随机生成器，long long 数需要 64 位 Sobol 生成器。Mersenne Twister 不接受偏移量。</translation>
    </message>
    <message>
        <source>One of its arguments has a value that cuRAND does not take for this type of generator.</source>
        <translation>其中一个参数的值不是 cuRAND 对这种生成器所接受的。</translation>
    </message>
    <message>
        <source>cuRAND&apos;s calls need NVIDIA&apos;s %1, and the CUDA toolkit has none. Install the toolkit&apos;s cuRAND, which needs no GPU. With pip, that is nvidia-curand.</source>
        <translation>cuRAND 的调用需要 NVIDIA 的 %1，而 CUDA 工具包中没有它。请安装工具包的 cuRAND，它不需要 GPU。用 pip 安装时，包名是 nvidia-curand。</translation>
    </message>
    <message>
        <source>%1 is given device memory, but its generator is from curandCreateGeneratorHost, so the program crashes. Make the generator with curandCreateGenerator, or pass a host array.</source>
        <translation>传给 %1 的是设备内存，但它的生成器来自 curandCreateGeneratorHost，所以程序会崩溃。请用 curandCreateGenerator 创建生成器，或传入主机数组。</translation>
    </message>
    <message>
        <source>%1 is given its two pointers the wrong way round, so nothing is copied. Unlike cudaMemcpy, it takes the source first and the destination second.</source>
        <translation>传给 %1 的两个指针顺序反了，所以什么也没复制。与 cudaMemcpy 不同，它的源在前，目标在后。</translation>
    </message>
    <message>
        <source>%1 as %2 cells</source>
        <translation>%1（%2 个元素）</translation>
    </message>
    <message>
        <source>%1 as %2 cells with a step of %3</source>
        <translation>%1（%2 个元素，步长为 %3）</translation>
    </message>
    <message>
        <source>%1 as %2 rows and %3 columns, with a leading dimension of %4</source>
        <translation>%1（%2 行 %3 列，主维度为 %4）</translation>
    </message>
    <message>
        <source>%1 (number %2 of the batch)</source>
        <translation>%1（批次中的第 %2 个）</translation>
    </message>
    <message>
        <source>%1 takes %2. That needs %3 bytes from byte %4 of %5, which has only %6 bytes. %7</source>
        <translation>%1 使用 %2。这需要从 %5 的第 %4 字节起的 %3 字节，而它只有 %6 字节。%7</translation>
    </message>
    <message>
        <source>The count is in cells, not bytes. Check it against the size that was allocated.</source>
        <translation>个数以元素计，不是字节。请与分配的大小核对。</translation>
    </message>
    <message>
        <source>Check the sizes and the leading dimension against the size that was allocated. cuBLAS keeps a matrix column by column.</source>
        <translation>请把各尺寸和主维度与分配的大小核对。cuBLAS 按列存放矩阵。</translation>
    </message>
    <message>
        <source>Check batchCount, and the stride, which is in cells and not bytes.</source>
        <translation>请检查 batchCount 和步长，步长以元素计，不是字节。</translation>
    </message>
    <message>
        <source>%1 takes %2, at an address that is far outside every allocation. A GPU stops with &quot;illegal memory access&quot;. Check its offset and its stride, which are in cells.</source>
        <translation>%1 使用 %2，其地址远在所有分配之外。GPU 会以“illegal memory access”停止。请检查它的偏移量和步长，它们以元素计。</translation>
    </message>
    <message>
        <source>%1 is given %2 at an address that is not a multiple of %3, the size of one cell. A GPU stops with &quot;misaligned address&quot;. Check the pointer&apos;s offset and its type.</source>
        <translation>传给 %1 的 %2 的地址不是元素大小 %3 的倍数。GPU 会以“misaligned address”停止。请检查指针的偏移量和类型。</translation>
    </message>
    <message>
        <source>%1 is given a null pointer as %2. Allocate it first with cudaMalloc(&amp;pointer, bytes), and check that the call succeeds.</source>
        <translation>传给 %1 的 %2 是空指针。请先用 cudaMalloc(&amp;pointer, bytes) 分配，并检查调用是否成功。</translation>
    </message>
    <message>
        <source>%1 is given %2, which was freed on line %3. Free it after its last use.</source>
        <translation>传给 %1 的 %2 已在第 %3 行释放。请在最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>%1 is given %2, which cudaDeviceReset has freed. Call cudaDeviceReset only at the end of the program.</source>
        <translation>传给 %1 的 %2 已被 cudaDeviceReset 释放。请只在程序结尾调用 cudaDeviceReset。</translation>
    </message>
    <message>
        <source>%1 is given a host pointer as %2, but it runs on the device. A GPU stops with &quot;illegal memory access&quot;. Pass memory from cudaMalloc, and copy the data between it and the host.</source>
        <translation>传给 %1 的 %2 是主机指针，但它在设备上运行。GPU 会以“illegal memory access”停止。请传入 cudaMalloc 分配的内存，并在它与主机之间复制数据。</translation>
    </message>
    <message>
        <source>%1 is given a host pointer as %2, but the handle has CUBLAS_POINTER_MODE_DEVICE. A GPU stops with &quot;illegal memory access&quot;. Keep %2 in device memory, or call cublasSetPointerMode with CUBLAS_POINTER_MODE_HOST first.</source>
        <translation>传给 %1 的 %2 是主机指针，但句柄处于 CUBLAS_POINTER_MODE_DEVICE。GPU 会以“illegal memory access”停止。请把 %2 放在设备内存中，或先用 CUBLAS_POINTER_MODE_HOST 调用 cublasSetPointerMode。</translation>
    </message>
    <message>
        <source>%1 takes %2. It reads %3[%4], but nothing has written that part of %3, so it gets whatever was left there. Fill it first, or check the sizes.</source>
        <translation>%1 使用 %2。它读取 %3[%4]，但 %3 的这一部分从未被写入，所以读到的是残留的值。请先填入数据，或检查各尺寸。</translation>
    </message>
    <message>
        <source>beta is not 0, so %1 adds to what %2 holds, but nothing has written %2[%3]. Set beta to 0, or fill %2 first, by a copy or with cudaMemset.</source>
        <translation>beta 不为 0，所以 %1 会累加到 %2 原有的值上，但 %2[%3] 从未被写入。请把 beta 设为 0，或先通过复制或 cudaMemset 填充 %2。</translation>
    </message>
    <message>
        <source>%1 writes %2 over the part of %4 that it reads as %3. On a GPU, some cells are overwritten before they are read. Give %2 memory of its own.</source>
        <translation>%1 把 %2 写在了 %4 中被它当作 %3 读取的部分上。在 GPU 上，有些元素还没被读取就被覆盖。请给 %2 单独分配内存。</translation>
    </message>
    <message>
        <source>The matrices %2 of this batch overlap, so %1 writes the same cells from several threads. Give each its own memory: a stride is at least ldc times n.</source>
        <translation>这个批次的各个矩阵 %2 互相重叠，所以 %1 会从多个线程写入相同的元素。请给每个矩阵单独的内存：步长至少是 ldc 乘以 n。</translation>
    </message>
    <message>
        <source>%1, line %2: the simulator does not support %3. Of cuBLAS it has, from cublas_v2.h and for real numbers: the copies, axpy, scal, copy, swap, dot, nrm2, asum, amax, amin, gemv, ger, geam, and gemm with its Ex and batched forms.</source>
        <translation>%1，第 %2 行：模拟器不支持 %3。它支持 cublas_v2.h 中用于实数的这些 cuBLAS 调用：各种复制、axpy、scal、copy、swap、dot、nrm2、asum、amax、amin、gemv、ger、geam，以及 gemm 及其 Ex 和批量形式。</translation>
    </message>
    <message>
        <source>%1, line %2: the simulator does not support %3. Of cuRAND it has the generators, with integers and with uniform, normal, log-normal and Poisson numbers.</source>
        <translation>%1，第 %2 行：模拟器不支持 %3。它支持 cuRAND 的各种生成器，可生成整数以及均匀、正态、对数正态和泊松分布的数。</translation>
    </message>
    <message>
        <source>%1, line %2: this CUDA toolkit has no %3. Install that part of the toolkit. With pip, it is %4.</source>
        <translation>%1，第 %2 行：这个 CUDA 工具包没有 %3。请安装工具包的这一部分。用 pip 安装时，包名是 %4。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 belongs to %4, and programs run here without that library. The simulator runs your own kernels, the CUDA runtime&apos;s calls, cuBLAS and cuRAND.</source>
        <translation>%1，第 %2 行：%3 属于 %4，而程序在这里运行时没有这个库。模拟器可以运行你自己的核函数、CUDA 运行时的调用、cuBLAS 和 cuRAND。</translation>
    </message>
    <message>
        <source>%1, line %2: texture references, such as texture&lt;float, 2&gt; and cudaBindTexture, are gone from CUDA since version 12. Make a cudaTextureObject_t with cudaCreateTextureObject, pass it to the kernel, and read it with tex2D&lt;float&gt;(object, x, y) or tex1Dfetch&lt;float&gt;(object, i).</source>
        <translation>%1，第 %2 行：texture&lt;float, 2&gt; 和 cudaBindTexture 这样的纹理引用从 CUDA 12 起已被移除。请用 cudaCreateTextureObject 创建 cudaTextureObject_t，把它传给核函数，并用 tex2D&lt;float&gt;(object, x, y) 或 tex1Dfetch&lt;float&gt;(object, i) 读取。</translation>
    </message>
    <message>
        <source>a memory pool</source>
        <translation>一个内存池</translation>
    </message>
    <message>
        <source>This call fails, because it is given %1 that was never created. Call %2 for it first.</source>
        <translation>这个调用会失败，因为传给它的是从未创建的%1。请先为它调用 %2。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 runs a trap instruction, which ends the launch. It comes from __trap(), or from a library call that cannot work in this launch.</source>
        <translation>线程块 %2 的线程 %1 执行了 trap 指令，这次启动因此结束。它来自 __trap()，或来自在这次启动中无法工作的库调用。</translation>
    </message>
    <message>
        <source>a CUDA array</source>
        <translation>一个 CUDA 数组</translation>
    </message>
    <message>
        <source>a texture object or a surface object</source>
        <translation>纹理对象或表面对象</translation>
    </message>
    <message>
        <source>%1 uses a texture or a surface on line %2, which only host code can make. Run the whole program, with gridlens exec or in the window. There you can open this kernel&apos;s launch on the map.</source>
        <translation>%1 在第 %2 行使用了纹理或表面，它们只能由主机代码创建。请用 gridlens exec 或在窗口中运行完整程序，之后就可以在映射图上打开此核函数的启动。</translation>
    </message>
    <message>
        <source>This launch uses a texture or a surface, which GridLens can make only in the simulator. To time it on a GPU, build the program with nvcc.</source>
        <translation>这次启动使用了纹理或表面，GridLens 只能在模拟器中创建它们。要在 GPU 上计时，请用 nvcc 构建程序。</translation>
    </message>
    <message>
        <source>This uses a texture object or a surface object that does not exist. Make it with cudaCreateTextureObject or cudaCreateSurfaceObject before the launch, and check that this call succeeds.</source>
        <translation>这里使用的纹理对象或表面对象不存在。请在启动前用 cudaCreateTextureObject 或 cudaCreateSurfaceObject 创建它，并检查调用是否成功。</translation>
    </message>
    <message>
        <source>This uses %1, which was destroyed before the launch. Destroy it only after its last use.</source>
        <translation>这里使用的 %1 在启动前已被销毁。请在最后一次使用之后再销毁。</translation>
    </message>
    <message>
        <source>%1 is a surface object, and this call needs a texture object. Make one for the same array with cudaCreateTextureObject.</source>
        <translation>%1 是表面对象，而这个调用需要纹理对象。请用 cudaCreateTextureObject 为同一个数组创建一个。</translation>
    </message>
    <message>
        <source>%1 is a texture object, and this call needs a surface object. Make one for the same array with cudaCreateSurfaceObject.</source>
        <translation>%1 是纹理对象，而这个调用需要表面对象。请用 cudaCreateSurfaceObject 为同一个数组创建一个。</translation>
    </message>
    <message>
        <source>%1 gives floats, from texels of %2, but this asks for integers. A GPU does not convert them. Write float between the &lt; &gt; of the call, or correct the channel description and the readMode.</source>
        <translation>%1 从 %2 类型的纹素给出浮点数，但这里要的是整数。GPU 不会转换。请在调用的 &lt; &gt; 之间写 float，或修正通道描述和 readMode。</translation>
    </message>
    <message>
        <source>%1 gives texels of %2, but this asks for floats. A GPU does not convert them. Write %2 between the &lt; &gt; of the call, or correct the channel description. For floats from 0 to 1, use cudaReadModeNormalizedFloat.</source>
        <translation>%1 给出 %2 类型的纹素，但这里要的是浮点数。GPU 不会转换。请在调用的 &lt; &gt; 之间写 %2，或修正通道描述。要得到 0 到 1 的浮点数，请使用 cudaReadModeNormalizedFloat。</translation>
    </message>
    <message>
        <source>This uses byte %1 of row %2 in slice %3 of a surface, which has %4 bytes in a row, %5 rows and %6 slices. A GPU stops the kernel. Add a guard, or pass cudaBoundaryModeZero.</source>
        <translation>这里使用了表面第 %3 层第 %2 行的第 %1 字节，而该表面每行 %4 字节，共 %5 行、%6 层。GPU 会终止核函数。请加上边界检查，或传入 cudaBoundaryModeZero。</translation>
    </message>
    <message>
        <source>A surface&apos;s x counts bytes. This gives %1 an x of %2, which is not a multiple of %3, so a GPU stops the kernel. Multiply the column by %3.</source>
        <translation>表面的 x 以字节计。这里传给 %1 的 x 是 %2，不是 %3 的倍数，所以 GPU 会终止核函数。请把列号乘以 %3。</translation>
    </message>
    <message>
        <source>CUDA refuses channels of %1, %2, %3 and %4 bits. A texel has 1, 2 or 4 equal channels of 8, 16 or 32 bits, and a float has at least 16. Use cudaCreateChannelDesc&lt;T&gt;(), with float4 in place of float3, and int2 in place of double.</source>
        <translation>CUDA 拒绝 %1、%2、%3 和 %4 位的通道。一个纹素有 1、2 或 4 个等宽的通道，每个 8、16 或 32 位，浮点数至少 16 位。请使用 cudaCreateChannelDesc&lt;T&gt;()，用 float4 代替 float3，用 int2 代替 double。</translation>
    </message>
    <message>
        <source>CUDA refuses an array of %1 x %2 x %3 with these flags. The width must not be 0, a layered array has its layers as the depth, and a cubemap is square with 6 faces.</source>
        <translation>CUDA 拒绝带这些标志的 %1 x %2 x %3 数组。宽度不能为 0，分层数组的深度是层数，立方体贴图必须是正方形且有 6 个面。</translation>
    </message>
    <message>
        <source>This asks for %1 texels along one axis, and CUDA allows at most %2 for this type of texture. The size counts texels, not bytes. For a long list, use cudaResourceTypeLinear and tex1Dfetch.</source>
        <translation>这里在一个轴上要求 %1 个纹素，而 CUDA 对这种纹理最多允许 %2 个。大小以纹素计，不是字节。对于很长的列表，请使用 cudaResourceTypeLinear 和 tex1Dfetch。</translation>
    </message>
    <message>
        <source>This texture&apos;s devPtr is not in device memory. Give it memory from cudaMalloc or cudaMallocPitch that has not been freed.</source>
        <translation>这个纹理的 devPtr 不在设备内存中。请给它 cudaMalloc 或 cudaMallocPitch 分配且尚未释放的内存。</translation>
    </message>
    <message>
        <source>This texture starts at byte %1 of %2, and CUDA allows only a multiple of %3. Start it at the beginning of the allocation, and add the offset to the index in the kernel.</source>
        <translation>这个纹理从 %2 的第 %1 字节开始，而 CUDA 只允许 %3 的倍数。请让它从分配的开头开始，并在核函数中把偏移量加到下标上。</translation>
    </message>
    <message>
        <source>cudaReadModeNormalizedFloat is only for integers of 8 or 16 bits, and these texels are of %1. Use cudaReadModeElementType.</source>
        <translation>cudaReadModeNormalizedFloat 只适用于 8 位或 16 位整数，而这些纹素是 %1 类型。请使用 cudaReadModeElementType。</translation>
    </message>
    <message>
        <source>cudaFilterModeLinear needs a texture that gives floats, and this one gives %1. Use cudaFilterModePoint, or for integers of 8 or 16 bits set the readMode to cudaReadModeNormalizedFloat.</source>
        <translation>cudaFilterModeLinear 需要给出浮点数的纹理，而这个纹理给出 %1。请使用 cudaFilterModePoint；若是 8 位或 16 位整数，也可把 readMode 设为 cudaReadModeNormalizedFloat。</translation>
    </message>
    <message>
        <source>A surface needs a CUDA array. Make one with cudaMallocArray, and set the resType to cudaResourceTypeArray.</source>
        <translation>表面需要 CUDA 数组。请用 cudaMallocArray 创建一个，并把 resType 设为 cudaResourceTypeArray。</translation>
    </message>
    <message>
        <source>%1 copies to a CUDA array, which is on the device, so CUDA refuses this direction. Use cudaMemcpyHostToDevice or cudaMemcpyDeviceToDevice.</source>
        <translation>%1 复制到位于设备上的 CUDA 数组，所以 CUDA 拒绝这个方向。请使用 cudaMemcpyHostToDevice 或 cudaMemcpyDeviceToDevice。</translation>
    </message>
    <message>
        <source>%1 copies from a CUDA array, which is on the device, so CUDA refuses this direction. Use cudaMemcpyDeviceToHost or cudaMemcpyDeviceToDevice.</source>
        <translation>%1 从位于设备上的 CUDA 数组复制，所以 CUDA 拒绝这个方向。请使用 cudaMemcpyDeviceToHost 或 cudaMemcpyDeviceToDevice。</translation>
    </message>
    <message>
        <source>%1 reaches %2 bytes x %3 rows x %4 slices into a CUDA array of %5 bytes x %6 rows x %7 slices, so it does nothing. For an array, the width counts texels in cudaMemcpy3D, and bytes in the other copies.</source>
        <translation>%1 要访问 %2 字节 x %3 行 x %4 层，而 CUDA 数组只有 %5 字节 x %6 行 x %7 层，所以它什么也没做。对于数组，宽度在 cudaMemcpy3D 中以纹素计，在其他复制中以字节计。</translation>
    </message>
    <message>
        <source>This launch is %1 levels deep, and fails with cudaErrorLaunchPendingCountExceeded. Does each level come nearer to a case that launches nothing? For a long chain, launch into cudaStreamTailLaunch.</source>
        <translation>这次启动深达 %1 层，会以 cudaErrorLaunchPendingCountExceeded 失败。每一层是否都更接近不再启动的情形？对于很长的启动链，请启动到 cudaStreamTailLaunch。</translation>
    </message>
    <message>
        <source>On a GPU the threads of %1 may hold %2 of the heap at once. It has %3, and can be full at half of that, so some may get a null pointer. Call cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes) before the first launch.</source>
        <translation>在 GPU 上，%1 的线程可能同时占用堆中的 %2。堆有 %3，而且用到一半时就可能已满，所以有些线程可能得到空指针。请在第一次启动前调用 cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes)。</translation>
    </message>
    <message>
        <source>A block needs %1 of shared memory, and an SM of the %2 has %3. Use smaller tiles, or choose a larger GPU.</source>
        <translation>一个线程块需要 %1 的共享内存，而 %2 的一个 SM 只有 %3。请使用更小的分块，或选择更大的 GPU。</translation>
    </message>
    <message>
        <source>%1 is not one of the values that this call takes. Pass one of the CUBLAS_ names for it.</source>
        <translation>%1 不是这个调用接受的值。请传入相应的 CUBLAS_ 名称。</translation>
    </message>
    <message>
        <source>%1 is given device memory as %2, but the handle&apos;s pointer mode says that it is on the host. Pass the address of a host variable, or call cublasSetPointerMode with CUBLAS_POINTER_MODE_DEVICE first.</source>
        <translation>传给 %1 的 %2 是设备内存，但句柄的指针模式表明它在主机上。请传入主机变量的地址，或先用 CUBLAS_POINTER_MODE_DEVICE 调用 cublasSetPointerMode。</translation>
    </message>
    <message>
        <source>cuBLAS&apos;s manual does not allow this call of %1, though cuBLAS 13.1 returns success. %2</source>
        <translation>cuBLAS 的手册不允许这样调用 %1，尽管 cuBLAS 13.1 会返回成功。%2</translation>
    </message>
    <message>
        <source>%1, line %2: the simulator does not support %3. The manual&apos;s page on whole programs lists what it supports.</source>
        <translation>%1，第 %2 行：模拟器不支持 %3。手册中关于完整程序的一页列出了它支持的内容。</translation>
    </message>
    <message>
        <source>This uses %1, but the memory or the CUDA array behind it has been freed, or was never on the device. The object holds no copy of the data. Free it only after the last launch that uses the object.</source>
        <translation>这里使用 %1，但它背后的内存或 CUDA 数组已被释放，或者从来不在设备上。该对象不保存数据的副本。请在使用该对象的最后一次启动之后再释放。</translation>
    </message>
    <message>
        <source>%2 does not suit the memory behind %1, so it does not reach your data. Use %3.</source>
        <translation>%2 不适用于 %1 背后的内存，所以访问不到你的数据。请使用 %3。</translation>
    </message>
    <message>
        <source>This texture has no texels, so it cannot give your data. Set sizeInBytes for linear memory, or width and height for pitched memory.</source>
        <translation>这个纹理没有纹素，所以无法给出你的数据。线性内存请设置 sizeInBytes，带行距的内存请设置 width 和 height。</translation>
    </message>
    <message>
        <source>This texture has a pitchInBytes of %1. It must be a multiple of %2, and at least the %3 bytes of a row. Allocate the memory with cudaMallocPitch, and use the pitch that it gives. The width counts texels.</source>
        <translation>这个纹理的 pitchInBytes 为 %1。它必须是 %2 的倍数，且不小于一行的 %3 字节。请用 cudaMallocPitch 分配内存，并使用它给出的行距。宽度以纹素计。</translation>
    </message>
    <message>
        <source>%1 is given a pitch of %2 bytes, but a row takes %3, so it does nothing. The pitch counts bytes, and with a CUDA array the width counts texels.</source>
        <translation>传给 %1 的行距是 %2 字节，但一行需要 %3 字节，所以它什么也没做。行距以字节计；对于 CUDA 数组，宽度以纹素计。</translation>
    </message>
    <message>
        <source>This uses the default stream during the capture that line %1 began, so both fail. Give it the captured stream: as the fourth value in &lt;&lt;&lt; &gt;&gt;&gt;, with a call that ends in Async, or with cublasSetStream. Or move it out of the capture.</source>
        <translation>这里在第 %1 行开始的捕获期间使用了默认流，所以两者都会失败。请把被捕获的流传给它：作为 &lt;&lt;&lt; &gt;&gt;&gt; 的第四个值，使用以 Async 结尾的调用，或使用 cublasSetStream。也可以把它移到捕获之外。</translation>
    </message>
    <message>
        <source>A kernel of Thrust or CUB follows a pointer that leads to no device memory. Pass it only device memory that has not been freed. An output vector must have its size before the call, since an empty one has no memory.</source>
        <translation>Thrust 或 CUB 的核函数使用了一个不指向设备内存的指针。只能把尚未释放的设备内存传给它。输出向量必须在调用之前设好大小，因为空向量没有内存。</translation>
    </message>
    <message>
        <source>A kernel of Thrust or CUB goes outside an array of %1. Check that each range lies inside its array, and that the output has room for the whole result. A vector does not grow by itself.</source>
        <translation>Thrust 或 CUB 的核函数越出了一个大小为 %1 的数组。请检查每个范围都在其数组之内，并且输出能容纳全部结果。向量不会自动变大。</translation>
    </message>
    <message>
        <source>sizeInBytes is %1, which is the number of texels in this memory. A read past that many bytes gives 0. To use all of the memory, give %2.</source>
        <translation>sizeInBytes 为 %1，这是这块内存中纹素的个数。超过这么多字节的读取会得到 0。要使用整块内存，请给出 %2。</translation>
    </message>
    <message>
        <source>The field %1 of this cudaTextureDesc is not 0, and the simulator does not support it. If you did not set it, clear the struct first: add = {} to its declaration.</source>
        <translation>这个 cudaTextureDesc 的 %1 字段不为 0，而模拟器不支持它。如果你没有设置它，请先把结构体清零：在声明后加上 = {}。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 moves its part of a fragment at %3[%4], which is not aligned, so a GPU stops with &quot;misaligned address&quot;. A fragment must start at a multiple of 32 bytes, and its rows must lie a multiple of %5 cells apart. Pad the rows.</source>
        <translation>线程块 %2 的线程 %1 在 %3[%4] 处搬运它的那部分片段，该地址未对齐，所以 GPU 会以“misaligned address”停止。片段必须从 32 字节的整数倍处开始，各行的间隔必须是 %5 个元素的整数倍。请给各行加上填充。</translation>
    </message>
    <message>
        <source>This uses the fragment %1 before anything has set it, and the value reaches the result on line %2. A fragment does not start at 0. Clear a sum with fill_fragment first, and fill a factor with load_matrix_sync.</source>
        <translation>这里在片段 %1 被赋值之前就使用了它，而这个值在第 %2 行进入了结果。片段的初值不是 0。请先用 fill_fragment 把累加和清零，并用 load_matrix_sync 装入各个因子。</translation>
    </message>
    <message>
        <source>The work in this capture never runs, since a capture only records it and no graph is launched. Call cudaGraphInstantiate and then cudaGraphLaunch.</source>
        <translation>这次捕获中的工作永远不会运行，因为捕获只是记录它们，而程序没有启动任何图。请调用 cudaGraphInstantiate，再调用 cudaGraphLaunch。</translation>
    </message>
    <message>
        <source>Entry %1 of the kernel&apos;s arguments is the device pointer %2 itself, so the program crashes when CUDA reads it. Each entry must be the address of an argument: write &amp;%2.</source>
        <translation>核函数参数数组的第 %1 项（从 0 数起）是设备指针 %2 本身，所以 CUDA 读取它时程序会崩溃。每一项都必须是参数的地址：请写成 &amp;%2。</translation>
    </message>
    <message>
        <source>%1 is given a CUDA array, which is a handle and no pointer, so it does nothing. Use cudaMemcpy2DToArray or cudaMemcpy2DFromArray, or cudaMemcpy3D for a volume.</source>
        <translation>传给 %1 的是一个 CUDA 数组，它是句柄而不是指针，所以这次调用什么也不做。请使用 cudaMemcpy2DToArray 或 cudaMemcpy2DFromArray；三维数据请用 cudaMemcpy3D。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %3 on line %4, while thread %5 of block %6 may still change it with the atomic on line %7. Blocks run in any order, even the last one. Read it after the launch, on the host or in a second kernel.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行读取 %3，而线程块 %6 的线程 %5 可能还会用第 %7 行的原子操作修改它。线程块的运行顺序是任意的，最后一个线程块也不例外。请在这次启动结束之后，在主机上或在第二个核函数中读取它。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3 on line %4, and thread %5 of block %6 changes it with the atomic on line %7. Blocks run in any order, and no barrier joins them, so that change can be lost. Set it before the launch, for example with cudaMemset.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行写入 %3，而线程块 %6 的线程 %5 用第 %7 行的原子操作修改它。线程块的运行顺序是任意的，也没有屏障能同步它们，所以这次修改可能丢失。请在启动之前设置它，例如使用 cudaMemset。</translation>
    </message>
    <message>
        <source>The layout of %1 has %2 rows, %3 columns and a leading dimension of %4. The leading dimension must be at least the number of rows, and each number must fit an int.</source>
        <translation>%1 的布局有 %2 行、%3 列，主维度为 %4。主维度不能小于行数，而且每个数都必须能用 int 表示。</translation>
    </message>
    <message>
        <source>A matrix of %1 rows and %2 columns, times one of %3 rows and %4 columns, does not give one of %5 rows and %6 columns. Check the layouts: cuBLASLt keeps matrices by columns.</source>
        <translation>%1 行 %2 列的矩阵乘以 %3 行 %4 列的矩阵，得不到 %5 行 %6 列的矩阵。请检查各个布局：cuBLASLt 按列存放矩阵。</translation>
    </message>
    <message>
        <source>The attribute&apos;s value must be a cublasOperation_t, given by its address and its sizeof.</source>
        <translation>这个属性的值必须是 cublasOperation_t，并且要传入它的地址和 sizeof。</translation>
    </message>
    <message>
        <source>The scale type %1 does not go with %2. Give alpha and beta the type in which the product is computed.</source>
        <translation>缩放类型 %1 与 %2 不匹配。alpha 和 beta 的类型应与计算乘积所用的类型相同。</translation>
    </message>
    <message>
        <source>The simulator has only the plain product of cuBLASLt. Its only attributes are TRANSA and TRANSB, and C must be D unless beta is 0.</source>
        <translation>模拟器只支持 cuBLASLt 的普通乘法。可用的属性只有 TRANSA 和 TRANSB；除非 beta 为 0，否则 C 必须就是 D。</translation>
    </message>
    <message>
        <source>There is no folder %1 to search.</source>
        <translation>要查找的文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 is declared, but none of the files defines it. Add the file that defines it to the program. If it is from a library, name that with -l, as in -lpng.</source>
        <translation>%1 第 %2 行：%3 已声明，但没有任何文件定义它。请把定义它的文件加入程序。如果它来自某个库，请用 -l 给出库名，例如 -lpng。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 belongs to %4. Install that library. Then give the folder of its headers with -I, and its name with -l.</source>
        <translation>%1 第 %2 行：%3 属于 %4。请先安装该库，再用 -I 给出它的头文件夹，用 -l 给出库名。</translation>
    </message>
    <message>
        <source>The library %1 was not found. Install its development package, or give its folder with -L.</source>
        <translation>找不到库 %1。请安装它的开发包，或用 -L 给出它所在的文件夹。</translation>
    </message>
    <message>
        <source>No mistake was found, but races, barriers and warp masks were not checked in %1. A launch with less work in each block can be checked for them.</source>
        <translation>没有发现错误，但 %1 中的竞争、屏障和线程束掩码未经检查。减少每个线程块的工作量后再启动，就可以检查这些项目。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %3 on line %4, and thread %5 of the same warp reads it on line %6. Since the Volta GPUs, a warp&apos;s threads need not run in step, even with volatile. Put __syncwarp() after each write on %7. A step that also reads needs four parts: read into a local variable, __syncwarp(), write, __syncwarp(). Every thread of the warp must reach each __syncwarp(), so keep them outside any if that splits the warp.</source>
        <translation>线程块 %2 的线程 %1 在第 %4 行写入 %3，同一线程束的线程 %5 在第 %6 行读取它。从 Volta 架构起，线程束中的线程不一定同步执行，即使用了 volatile 也是如此。请在%7的每次写入之后加上 __syncwarp()。既读又写的一步要写成四部分：读到局部变量、__syncwarp()、写入、__syncwarp()。线程束的每个线程都必须到达每个 __syncwarp()，所以要把它们放在使线程束分化的 if 之外。</translation>
    </message>
    <message>
        <source>%1 holds kernels that are already compiled, and the simulator needs their source. Add its .cu files to the program instead.</source>
        <translation>%1 含有已经编译好的核函数，而模拟器需要它们的源代码。请改为把它的 .cu 文件加入程序。</translation>
    </message>
    <message>
        <source>%2 uses %1, which has been removed from CUDA. It still works in GridLens, but today&apos;s nvcc may refuse it.</source>
        <translation>%2 用到了 %1，而它已从 CUDA 中移除。它在 GridLens 中仍然可用，但现在的 nvcc 可能会拒绝它。</translation>
    </message>
</context>
<context>
    <name>PhasesChart</name>
    <message>
        <source>Allocate</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>Copy to the GPU</source>
        <translation>拷贝到 GPU</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Copy back</source>
        <translation>拷回主机</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1：%2，%3%</translation>
    </message>
    <message>
        <source>%1, kernel %2%</source>
        <translation>%1，核函数占 %2%</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Share of the median time</source>
        <translation>占耗时中位数的比例</translation>
    </message>
    <message>
        <source>where the time goes (%1)</source>
        <translation>耗时分解（%1）</translation>
    </message>
    <message>
        <source>where the time goes at %1</source>
        <translation>尺寸为 %1 时的耗时分解</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>共 %2 行，显示前 %1 行。</translation>
    </message>
    <message>
        <source>The phases of the median sample, in order from left to right. Pinned memory is page-locked, and copies faster. A whole call also allocates and frees.</source>
        <translation>中位样本的各个阶段，按先后从左到右排列。锁页内存不会被换出，拷贝更快。完整调用还包括分配和释放。</translation>
    </message>
</context>
<context>
    <name>ProgramDialog</name>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>The program&apos;s options</source>
        <translation>程序选项</translation>
    </message>
    <message>
        <source>.cu and .cpp files to build with it, one a line</source>
        <translation>一起编译的 .cu 和 .cpp 文件，每行一个</translation>
    </message>
    <message>
        <source>Headers beside a source are found anyway</source>
        <translation>与源文件同目录的头文件会自动找到</translation>
    </message>
    <message>
        <source>Leave it empty to type while the program runs</source>
        <translation>留空则在程序运行时输入</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Sources (*.cu *.cpp *.cc *.c)</source>
        <translation>源文件 (*.cu *.cpp *.cc *.c)</translation>
    </message>
    <message>
        <source>Header folders (-I)</source>
        <translation>头文件目录（-I）</translation>
    </message>
    <message>
        <source>Defines (-D)</source>
        <translation>宏定义（-D）</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Shapes of the matrices</source>
        <translation>矩阵的形状</translation>
    </message>
    <message>
        <source>Memory has no rows, so these shapes are worked out from the arguments and the accesses. If one is wrong, choose or type another, as columns x rows.</source>
        <translation>内存本身不分行，这些形状是根据参数和访问方式推断的。若有不对，请另选或按“列数 x 行数”输入。</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1，%2 个 %3</translation>
    </message>
    <message>
        <source>Libraries (-l, -L)</source>
        <translation>库（-l、-L）</translation>
    </message>
</context>
<context>
    <name>ProgramOutput</name>
    <message>
        <source>
… %1 are left out here …
</source>
        <translation>
… 此处省略 %1 …
</translation>
    </message>
</context>
<context>
    <name>Provenance</name>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 种</translation>
    </message>
    <message>
        <source>Method: %1 warm-up runs, then the median of up to %2 samples or %3 s</source>
        <translation>方法：预热 %1 次后取中位数，最多采样 %2 次或 %3 秒</translation>
    </message>
    <message>
        <source>, or until the noise is below %1%</source>
        <translation>，噪声低于 %1% 即停止</translation>
    </message>
    <message>
        <source>%1 On the GPU: %2, %3.</source>
        <translation>%1GPU 上：%2，%3。</translation>
    </message>
    <message>
        <source>L2 flushed</source>
        <translation>清空 L2</translation>
    </message>
    <message>
        <source>L2 warm</source>
        <translation>L2 已预热</translation>
    </message>
    <message>
        <source>stream held</source>
        <translation>排队时暂停流</translation>
    </message>
    <message>
        <source>stream not held</source>
        <translation>排队时不暂停流</translation>
    </message>
    <message>
        <source>driver for CUDA %1</source>
        <translation>CUDA %1 驱动</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>预录</translation>
    </message>
    <message>
        <source>published</source>
        <translation>公开数据</translation>
    </message>
    <message>
        <source>measured remotely</source>
        <translation>远程实测</translation>
    </message>
    <message>
        <source>measured here</source>
        <translation>本机实测</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1&apos;s host, %2</source>
        <translation>%1 的主机，%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Published by others, for %1.</source>
        <translation>他人公开的 %1 数据。</translation>
    </message>
    <message>
        <source>Recorded %1 on %2.</source>
        <translation>%1 预录于 %2。</translation>
    </message>
    <message>
        <source>Measured %1 through &quot;%3&quot; on %2</source>
        <translation>%1 通过“%3”实测于 %2</translation>
    </message>
    <message>
        <source>Measured here %1 on %2</source>
        <translation>%1 本机实测于 %2</translation>
    </message>
    <message>
        <source>Measured %1 on %2</source>
        <translation>%1 实测于 %2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: CPU times only.</source>
        <translation>%1：仅有 CPU 耗时。</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Medians across the machines of %1 runs, measured %2 on %3, with %4.</source>
        <translation>%1 次测量在各机器间的中位数，测于 %2；GPU：%3；CPU：%4。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1（%2，%3）</translation>
    </message>
    <message>
        <source>Run %1. %2.</source>
        <translation>测量编号 %1。%2。</translation>
    </message>
    <message>
        <source>%1, partial</source>
        <translation>%1，不完整</translation>
    </message>
    <message>
        <source>%1 Partial: not all points were measured.</source>
        <translation>%1结果不完整：有些测量点没有测。</translation>
    </message>
    <message>
        <source>%1 Partial runs: %2.</source>
        <translation>%1不完整的测量：%2 次。</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Imported from %1, and not measured by GridLens.</source>
        <translation>从 %1 导入，并非由 GridLens 测量。</translation>
    </message>
    <message>
        <source>Estimated for the %1, and not measured.</source>
        <translation>为 %1 估算，并非实测。</translation>
    </message>
    <message>
        <source>Estimated for the %1 from its published figures, and not measured.</source>
        <translation>根据公开参数为 %1 估算，并非实测。</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Go to</source>
        <translation>定位</translation>
    </message>
</context>
<context>
    <name>RooflineChart</name>
    <message>
        <source>%1 GFLOP/s, %2% of the roof</source>
        <translation>%1 GFLOP/s，达到上限的 %2%</translation>
    </message>
    <message>
        <source>Roof: %1 GB/s, %2 TFLOP/s · %3</source>
        <translation>上限：%1 GB/s，%2 TFLOP/s · %3</translation>
    </message>
    <message>
        <source>Operations for each byte that must move, FLOP/byte (log scale)</source>
        <translation>计算强度，FLOP/字节（对数刻度）</translation>
    </message>
    <message>
        <source>Speed, GFLOP/s (log scale)</source>
        <translation>性能，GFLOP/s（对数刻度）</translation>
    </message>
    <message>
        <source>roofline</source>
        <translation>Roofline 模型</translation>
    </message>
    <message>
        <source>The most that this GPU&apos;s memory and arithmetic allow.</source>
        <translation>这块 GPU 的内存带宽和算力所允许的最高速度。</translation>
    </message>
    <message>
        <source>Where several sizes have the same FLOP/byte, only the largest is drawn.</source>
        <translation>FLOP/字节相同的多个尺寸，只画出最大的一个。</translation>
    </message>
    <message>
        <source>Each symbol is one size. A FLOP is one addition or multiplication. The roof is the GPU&apos;s measured limit: its memory sets the slope, and its arithmetic the flat part. The nearer to the roof, the better.</source>
        <translation>每个标记代表一种尺寸，一个 FLOP 是一次加法或乘法。上限是 GPU 实测的极限：斜线由内存带宽决定，水平线由算力决定。越接近上限越好。</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>%1 (%2):</source>
        <translation>%1（%2）：</translation>
    </message>
    <message>
        <source>Not verified: this kernel has no CPU version.</source>
        <translation>未验证：该核函数没有 CPU 版本。</translation>
    </message>
    <message>
        <source>The result differs from the CPU&apos;s.</source>
        <translation>结果与 CPU 不一致。</translation>
    </message>
    <message>
        <source>The result matches the CPU.</source>
        <translation>结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>The result matches the CPU, on these inputs and on random ones.</source>
        <translation>无论用当前输入还是随机输入，结果都与 CPU 一致。</translation>
    </message>
    <message>
        <source>The result matches the CPU, on these inputs and on random ones (relative error %1, allowed %2).</source>
        <translation>无论用当前输入还是随机输入，结果都与 CPU 一致（相对误差 %1，容许 %2）。</translation>
    </message>
    <message>
        <source>%1 (%2), edges only; minimum %3, maximum %4:</source>
        <translation>%1（%2），只显示边缘部分；最小值 %3，最大值 %4：</translation>
    </message>
</context>
<context>
    <name>SheetPainter</name>
    <message>
        <source>Key %1: %2</source>
        <translation>答案 %1：%2</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>练习 %1：%2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>%1 has %2 cells. A block has %3 threads, and the grid has %4 blocks.</source>
        <translation>%1 有 %2 个元素。线程块有 %3 个线程，网格有 %4 个线程块。</translation>
    </message>
    <message>
        <source>In each cell of %1, put its index in memory, and the blockIdx and threadIdx of the thread that writes it.</source>
        <translation>在 %1 的每个格子里，填上它在内存中的索引，以及写入它的线程的 blockIdx 和 threadIdx。</translation>
    </message>
    <message>
        <source>In each cell of %1, put its index in memory, and the blockIdx and threadIdx of the first thread that reads it.</source>
        <translation>在 %1 的每个格子里，填上它在内存中的索引，以及第一个读取它的线程的 blockIdx 和 threadIdx。</translation>
    </message>
    <message>
        <source>Cross out any cell that has no thread.</source>
        <translation>划掉没有线程的格子。</translation>
    </message>
    <message>
        <source>How many threads are launched?</source>
        <translation>共启动了多少个线程？</translation>
    </message>
    <message>
        <source>How many of them touch no cell?</source>
        <translation>其中有多少个不访问任何元素？</translation>
    </message>
    <message>
        <source>How many cells of %1 have no thread?</source>
        <translation>%1 中有多少个元素没有线程？</translation>
    </message>
    <message>
        <source>block %1
thread %2</source>
        <translation>块 %1
线程 %2</translation>
    </message>
    <message>
        <source>Which thread has which cell?</source>
        <translation>哪个线程对应哪个元素？</translation>
    </message>
</context>
<context>
    <name>SpeedUpChart</name>
    <message>
        <source>%1 (two machines)</source>
        <translation>%1（两台机器）</translation>
    </message>
    <message>
        <source>%1 (its own CPU)</source>
        <translation>%1（同机 CPU）</translation>
    </message>
    <message>
        <source>CPU time ÷ GPU time (log scale)</source>
        <translation>CPU 耗时 ÷ GPU 耗时（对数刻度）</translation>
    </message>
    <message>
        <source>As fast as the CPU</source>
        <translation>与 CPU 持平</translation>
    </message>
    <message>
        <source>speed-up over the fastest CPU version</source>
        <translation>相对最快 CPU 版本的加速比</translation>
    </message>
    <message>
        <source>Above 1× the GPU wins. Whiskers span the middle half of the GPU&apos;s times.</source>
        <translation>高于 1× 表示 GPU 更快。误差线为 GPU 耗时的四分位区间。</translation>
    </message>
    <message>
        <source>%1 the speed of: %2 · %3 (%4)</source>
        <translation>加速比 %1，相对于：%2 · %3（%4）</translation>
    </message>
    <message>
        <source>This speed-up spans two machines: a GPU in one is compared with the CPU of another.</source>
        <translation>这个加速比跨了两台机器：一台的 GPU 与另一台的 CPU 相比。</translation>
    </message>
</context>
<context>
    <name>StreamChart</name>
    <message>
        <source>memset</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>to device</source>
        <translation>到设备</translation>
    </message>
    <message>
        <source>to host</source>
        <translation>到主机</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>估计的时间</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Other streams</source>
        <translation>其他流</translation>
    </message>
    <message>
        <source>Default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>Estimated: the host spends %1 in this call.</source>
        <translation>估计值：主机在这次调用中花费 %1。</translation>
    </message>
    <message>
        <source>Estimated: the host spends %1 in this call, and the GPU %2 on its work.</source>
        <translation>估计值：主机在这次调用中花费 %1，GPU 完成它的工作花费 %2。</translation>
    </message>
    <message>
        <source>Estimated: kernels %1, copies %2, and overlap saves %3.</source>
        <translation>估计值：核函数 %1，复制 %2，重叠节省了 %3。</translation>
    </message>
    <message>
        <source>Estimated: kernels %1, copies %2, with no overlap.</source>
        <translation>估计值：核函数 %1，复制 %2，没有重叠。</translation>
    </message>
    <message>
        <source>load and launch %1</source>
        <translation>加载并启动 %1</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Estimated: kernels %1.</source>
        <translation>估计值：核函数 %1。</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>CPU (ms)</source>
        <translation>CPU (ms)</translation>
    </message>
    <message>
        <source>GPU (ms)</source>
        <translation>GPU (ms)</translation>
    </message>
    <message>
        <source>With copies (ms)</source>
        <translation>含拷贝 (ms)</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>CPU source</source>
        <translation>CPU 来源</translation>
    </message>
    <message>
        <source>GPU source</source>
        <translation>GPU 来源</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
</context>
<context>
    <name>SweepExport</name>
    <message>
        <source>This notebook measures your kernels on Colab&apos;s GPU. Choose **Runtime &gt; Run all**, then open `gridlens-results.json` in GridLens.</source>
        <translation>这个笔记本在 Colab 的 GPU 上测量你的核函数。请选择 **代码执行程序 &gt; 全部运行**，然后在 GridLens 中打开 `gridlens-results.json`。</translation>
    </message>
    <message>
        <source>No GPU can be used. In Colab, choose Runtime &gt; Change runtime type, and pick a GPU.</source>
        <translation>无法使用 GPU。请在 Colab 中选择“代码执行程序 &gt; 更改运行时类型”，并选一个 GPU。</translation>
    </message>
    <message>
        <source>Saved gridlens-results.json. Open it in the Timing tab of GridLens.</source>
        <translation>已保存 gridlens-results.json。请在 GridLens 的“计时”页中打开它。</translation>
    </message>
</context>
<context>
    <name>TimeChart</name>
    <message>
        <source>%1 overtakes
(two machines)</source>
        <translation>%1 反超
（两台机器）</translation>
    </message>
    <message>
        <source>%1
overtakes the CPU</source>
        <translation>%1
反超 CPU</translation>
    </message>
    <message>
        <source>A GPU overtakes another machine&apos;s CPU</source>
        <translation>GPU 反超另一台机器的 CPU</translation>
    </message>
    <message>
        <source>The GPU overtakes the CPU</source>
        <translation>GPU 反超 CPU</translation>
    </message>
    <message>
        <source>time against size</source>
        <translation>耗时随尺寸的变化</translation>
    </message>
    <message>
        <source>Each thin line is one run. Whiskers span the middle half of the runs.</source>
        <translation>每条细线是一次测量。误差线为各次测量的四分位区间。</translation>
    </message>
    <message>
        <source>Whiskers span the middle half of the samples.</source>
        <translation>误差线为样本的四分位区间。</translation>
    </message>
    <message>
        <source>%1 overtakes
(estimated)</source>
        <translation>%1反超
（估算）</translation>
    </message>
</context>
<context>
    <name>TimersChart</name>
    <message>
        <source>CPU threads, wall clock</source>
        <translation>CPU 多线程，墙上时钟</translation>
    </message>
    <message>
        <source>CPU threads, clock()</source>
        <translation>CPU 多线程，clock()</translation>
    </message>
    <message>
        <source>GPU, events</source>
        <translation>GPU，事件计时</translation>
    </message>
    <message>
        <source>Host timer, synchronize</source>
        <translation>主机计时，已同步</translation>
    </message>
    <message>
        <source>Host timer, no synchronize</source>
        <translation>主机计时，未同步</translation>
    </message>
    <message>
        <source>First cold launch</source>
        <translation>首次冷启动</translation>
    </message>
    <message>
        <source>%1, %2× too short</source>
        <translation>%1，仅为正确值的 1/%2</translation>
    </message>
    <message>
        <source>%1, %2× as long</source>
        <translation>%1，是正确值的 %2 倍</translation>
    </message>
    <message>
        <source>GPU · %1</source>
        <translation>GPU · %1</translation>
    </message>
    <message>
        <source>CPU · %1</source>
        <translation>CPU · %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>the same work by each timer, at %1</source>
        <translation>同一计算用各种方法计时（尺寸 %1）</translation>
    </message>
    <message>
        <source>A launch returns before the kernel has run, a first launch also loads it, and clock() adds up the time of every thread.</source>
        <translation>启动调用在核函数运行完之前就会返回，首次启动还要加载核函数，而 clock() 会累加所有线程的时间。</translation>
    </message>
    <message>
        <source>%1, the same</source>
        <translation>%1，基本相同</translation>
    </message>
    <message>
        <source>%1, the correct time</source>
        <translation>%1，正确的时间</translation>
    </message>
</context>
<context>
    <name>TimingOptions</name>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>More blocks</source>
        <translation>更多线程块</translation>
    </message>
</context>
<context>
    <name>gridlens::Activity</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running the blocks in view…</source>
        <translation>正在运行可见的线程块…</translation>
    </message>
    <message>
        <source>Checking for mistakes…</source>
        <translation>正在检查错误…</translation>
    </message>
</context>
<context>
    <name>gridlens::AnimationDialog</name>
    <message>
        <source>Save the playback</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>带编号的 PNG 帧</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Every block</source>
        <translation>所有线程块</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>一个线程块</translation>
    </message>
    <message>
        <source>One frame for each</source>
        <translation>每帧对应一个</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Cells show</source>
        <translation>元素上显示</translation>
    </message>
    <message>
        <source>As much as fits</source>
        <translation>放得下的全部内容</translation>
    </message>
    <message>
        <source>Their value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Their index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Their thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>不显示</translation>
    </message>
    <message>
        <source>Show the source, with the line marked</source>
        <translation>显示源代码，并标出当前行</translation>
    </message>
    <message>
        <source>Show the thread&apos;s statements</source>
        <translation>显示线程的语句</translation>
    </message>
    <message>
        <source>Seconds for each frame</source>
        <translation>每帧的秒数</translation>
    </message>
</context>
<context>
    <name>gridlens::CauseLabel</name>
    <message>
        <source>%1 At this small size, that does not slow the %2 down.</source>
        <translation>%1规模这么小时，这不会拖慢 %2。</translation>
    </message>
    <message>
        <source>%1 This is what slows the %2 down most.</source>
        <translation>%1这是拖慢 %2 的主要原因。</translation>
    </message>
</context>
<context>
    <name>gridlens::ChartView</name>
    <message>
        <source>Click to open this launch on the map.</source>
        <translation>点击可在映射图中打开这次启动。</translation>
    </message>
    <message>
        <source>Click to hide.</source>
        <translation>点击可隐藏。</translation>
    </message>
    <message>
        <source>Click to show.</source>
        <translation>点击可显示。</translation>
    </message>
</context>
<context>
    <name>gridlens::CodeEdit</name>
    <message>
        <source>The kernel&apos;s source</source>
        <translation>核函数源代码</translation>
    </message>
    <message>
        <source>Click to set or remove a breakpoint (Ctrl+B)</source>
        <translation>单击可设置或删除断点（Ctrl+B）</translation>
    </message>
</context>
<context>
    <name>gridlens::Console</name>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>If it asks for input, type here and press Enter</source>
        <translation>程序需要输入时，在此键入后按回车</translation>
    </message>
    <message>
        <source>End input</source>
        <translation>结束输入</translation>
    </message>
</context>
<context>
    <name>gridlens::CountersModel</name>
    <message>
        <source>All</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>The whole kernel</source>
        <translation>整个核函数</translation>
    </message>
</context>
<context>
    <name>gridlens::CountersPanel</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Counting: %1</source>
        <translation>正在统计：%1</translation>
    </message>
    <message>
        <source>There is no launch to count.</source>
        <translation>没有可统计的启动。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Nothing was counted: see the findings.</source>
        <translation>没有统计结果，请查看“诊断”。</translation>
    </message>
    <message>
        <source>This launch touches neither global nor shared memory.</source>
        <translation>本次启动既不访问全局内存，也不访问共享内存。</translation>
    </message>
    <message>
        <source>%1 Shared counts are per PTX access: a GPU may merge neighbouring loads.</source>
        <translation>%1共享内存按 PTX 中的访问计数：GPU 可能合并相邻的加载。</translation>
    </message>
    <message>
        <source>Counted over every block (%1), in the same units as Nsight Compute.</source>
        <translation>已统计全部 %1 个线程块，单位与 Nsight Compute 相同。</translation>
    </message>
    <message>
        <source>Counted over %1 of the %2 blocks (%3), spread evenly. The counts are for those blocks only.</source>
        <translation>只统计了 %2 个线程块中均匀抽取的 %1 个（%3），计数仅针对这些线程块。</translation>
    </message>
</context>
<context>
    <name>gridlens::DebugControls</name>
    <message>
        <source>Looking for the next stop</source>
        <translation>正在查找下一个停止位置</translation>
    </message>
    <message>
        <source>Stop looking</source>
        <translation>停止查找</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Step this thread one line back</source>
        <translation>让这个线程后退一行</translation>
    </message>
    <message>
        <source>Step this thread one line on</source>
        <translation>让这个线程前进一行</translation>
    </message>
    <message>
        <source>Go back to a breakpoint</source>
        <translation>后退到断点</translation>
    </message>
    <message>
        <source>Continue to a breakpoint</source>
        <translation>继续运行到断点</translation>
    </message>
    <message>
        <source>The condition of the breakpoint on line %1</source>
        <translation>第 %1 行断点的条件</translation>
    </message>
    <message>
        <source>only if…</source>
        <translation>仅当…</translation>
    </message>
    <message>
        <source>Stop only if this holds, as in threadIdx.x == 3. Enter continues.</source>
        <translation>只在此条件成立时停下，例如 threadIdx.x == 3。按 Enter 继续运行。</translation>
    </message>
    <message>
        <source>Remove the breakpoint on line %1</source>
        <translation>删除第 %1 行的断点</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>gridlens::Dock</name>
    <message>
        <source>Fold or unfold this panel</source>
        <translation>收起或展开此面板</translation>
    </message>
</context>
<context>
    <name>gridlens::Draft</name>
    <message>
        <source>Do here, on the CPU, what the kernel does.</source>
        <translation>在这里用 CPU 完成核函数所做的事。</translation>
    </message>
</context>
<context>
    <name>gridlens::EditorPanel</name>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>撤销（Ctrl+Z）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Reset the source to the original</source>
        <translation>还原源代码(&amp;R)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>&amp;New kernel</source>
        <translation>新建核函数(&amp;N)</translation>
    </message>
    <message>
        <source>Sa&amp;ve the source</source>
        <translation>保存源代码(&amp;V)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the source &amp;as…</source>
        <translation>源代码另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Stop compiling</source>
        <translation>停止编译</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>This is unsaved work from the last time that GridLens ran.</source>
        <translation>这是上次运行 GridLens 时未保存的内容。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Another program has changed the file.</source>
        <translation>文件已被其他程序修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Convert from GBK</source>
        <translation>从 GBK 转换</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>未转换</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save the source</source>
        <translation>保存源代码</translation>
    </message>
    <message>
        <source>CUDA source (*.cu *.cuh);;All files (*)</source>
        <translation>CUDA 源代码 (*.cu *.cuh);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>This is unsaved work from the last time that GridLens ran. The file on disk may have changed since.</source>
        <translation>这是上次运行 GridLens 时未保存的内容。磁盘上的文件在那之后可能已被修改。</translation>
    </message>
    <message>
        <source>The file on disk may hold newer text. Save over it?</source>
        <translation>磁盘上的文件可能有更新的内容。要覆盖它吗？</translation>
    </message>
    <message>
        <source>Show or hide the kernel&apos;s parameters</source>
        <translation>显示或隐藏核函数的参数</translation>
    </message>
    <message>
        <source>Kernel in this file</source>
        <translation>此文件中的核函数</translation>
    </message>
    <message>
        <source>Choose a kernel from this file. For a template, type its arguments and press Enter.</source>
        <translation>选择此文件中的一个核函数。如果是模板，请输入模板参数后按 Enter。</translation>
    </message>
    <message>
        <source>The file was deleted or moved, or is no longer text. Save to write it again.</source>
        <translation>文件已被删除或移走，或者不再是文本。保存即可重新写入。</translation>
    </message>
    <message>
        <source>Some of this file is not UTF-8. Those bytes are shown as codes and saved unchanged.</source>
        <translation>此文件有部分内容不是 UTF-8。这些字节以编码形式显示，保存时保持不变。</translation>
    </message>
    <message>
        <source>The text was not changed, because some of it is not valid GBK.</source>
        <translation>文本中有些内容不是有效的 GBK，因此未作改动。</translation>
    </message>
</context>
<context>
    <name>gridlens::EstimateLine</name>
    <message>
        <source>Rank blocks…</source>
        <translation>线程块排名…</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>before the edit</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>Estimate the time of each usual block size, and list the fastest first</source>
        <translation>估计各种常用线程块大小的耗时，从快到慢列出</translation>
    </message>
    <message>
        <source>Sectors per load: %1, per store: %2.</source>
        <translation>每次加载的扇区数：%1，每次存储：%2。</translation>
    </message>
    <message>
        <source>Wavefronts per shared memory request: %1.</source>
        <translation>每个共享内存请求的波前数：%1。</translation>
    </message>
    <message>
        <source>Limited by %1.</source>
        <translation>瓶颈：%1。</translation>
    </message>
</context>
<context>
    <name>gridlens::EstimatePanel</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>How long each part of the GPU needs for its share of the work</source>
        <translation>GPU 各部件单独需要的时间</translation>
    </message>
    <message>
        <source>There is no estimate for a launch that has an error or calls printf.</source>
        <translation>有错误或调用了 printf 的启动没有时间估算。</translation>
    </message>
    <message>
        <source>%1 Each bar is the time that one part of the GPU needs, and the longest limits the kernel. Copies would add about %2.</source>
        <translation>%1每个条形表示 GPU 的一个部分所需的时间，最长的那个限制了核函数。拷贝还需约 %2。</translation>
    </message>
</context>
<context>
    <name>gridlens::ExtentEdit</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>gridlens::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Source, scenes and results (*.cu *.cuh *.cpp *.h *.toml *.json);;All files (*)</source>
        <translation>源代码、场景和结果 (*.cu *.cuh *.cpp *.h *.toml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the s&amp;cene…</source>
        <translation>保存场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>GridLens scene (*.toml)</source>
        <translation>GridLens 场景 (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open r&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Save the map or the chart…</source>
        <translation>保存映射图或图表(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy the &amp;map or the chart</source>
        <translation>复制映射图或图表(&amp;M)</translation>
    </message>
    <message>
        <source>Copied the map.</source>
        <translation>已复制映射图。</translation>
    </message>
    <message>
        <source>Save the &amp;lower panel as a picture…</source>
        <translation>下方面板存为图片(&amp;L)…</translation>
    </message>
    <message>
        <source>Copy the lo&amp;wer panel</source>
        <translation>复制下方面板(&amp;W)</translation>
    </message>
    <message>
        <source>Copied the panel.</source>
        <translation>已复制面板。</translation>
    </message>
    <message>
        <source>Choose a folder for the frames</source>
        <translation>选择存放帧图片的文件夹</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 frames in %2</source>
        <translation>已将 %1 帧保存到 %2</translation>
    </message>
    <message>
        <source>Saved the first %1 frames in %2</source>
        <translation>已将前 %1 帧保存到 %2</translation>
    </message>
    <message>
        <source>Saving frames…</source>
        <translation>正在保存帧图片…</translation>
    </message>
    <message>
        <source>This kernel has no matrix</source>
        <translation>这个核函数没有矩阵</translation>
    </message>
    <message>
        <source>&amp;Fill a matrix from a file</source>
        <translation>用文件填充矩阵(&amp;F)</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>Pictures, tables and texts (*.png *.jpg *.jpeg *.pgm *.ppm *.csv *.npy *.txt);;All files (*)</source>
        <translation>图片、表格和文本 (*.png *.jpg *.jpeg *.pgm *.ppm *.csv *.npy *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save a matri&amp;x</source>
        <translation>保存矩阵(&amp;X)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>文本 (*.txt)</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Save the &amp;playback as a GIF or as frames…</source>
        <translation>把回放保存为 GIF 或帧(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the playback</source>
        <translation>保存回放</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>&amp;Open a kernel, a scene, a lesson or results…</source>
        <translation>打开核函数、场景、课程或结果(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>gridlens::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Not checked: see the message over the map.</source>
        <translation>未检查：请看映射图上方的提示。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
    </message>
    <message>
        <source>No mistake found.</source>
        <translation>未发现错误。</translation>
    </message>
    <message>
        <source>Checked %1 of the %2 blocks.</source>
        <translation>已检查 %2 个线程块中的 %1 个。</translation>
    </message>
    <message>
        <source>Checked the one block.</source>
        <translation>已检查唯一的线程块。</translation>
    </message>
    <message>
        <source>Checked all %1 blocks.</source>
        <translation>已检查全部 %1 个线程块。</translation>
    </message>
    <message>
        <source>The result matches the CPU&apos;s.</source>
        <translation>结果与 CPU 一致。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>Click to see it on the map.</source>
        <translation>点击可在映射图中查看。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Guess the launch again</source>
        <translation>重新猜启动配置</translation>
    </message>
    <message>
        <source>Make %1 %2</source>
        <translation>把 %1 改为 %2</translation>
    </message>
    <message>
        <source>Give it %1 of shared memory</source>
        <translation>给它 %1 共享内存</translation>
    </message>
    <message>
        <source>Give %1 %2 cells</source>
        <translation>给 %1 %2 个元素</translation>
    </message>
    <message>
        <source>Only part of the matrix was checked for races.</source>
        <translation>只在矩阵的一部分中查找了数据竞争。</translation>
    </message>
</context>
<context>
    <name>gridlens::Help</name>
    <message>
        <source>Look up: %1</source>
        <translation>查看术语：%1</translation>
    </message>
</context>
<context>
    <name>gridlens::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>About GridLens</source>
        <translation>关于 GridLens</translation>
    </message>
    <message>
        <source>GridLens %1 shows which CUDA thread touches which matrix cell, and what that costs.

It is free software, under the GNU General Public License, version 3 or later.</source>
        <translation>GridLens %1 展示哪个 CUDA 线程访问矩阵的哪个元素，以及代价有多大。

本程序是自由软件，依 GNU 通用公共许可证第 3 版或更高版本发布。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Mouse and &amp;keys</source>
        <translation>鼠标与按键(&amp;K)</translation>
    </message>
</context>
<context>
    <name>gridlens::HelpWindow</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>No page has this text.</source>
        <translation>没有包含这段文字的页面。</translation>
    </message>
    <message>
        <source>GridLens help</source>
        <translation>GridLens 帮助</translation>
    </message>
</context>
<context>
    <name>gridlens::HistoryModel</name>
    <message>
        <source>Go to thread %1 of block %2, on line %3</source>
        <translation>转到线程块 %2 的线程 %1，第 %3 行</translation>
    </message>
    <message>
        <source>shuffle</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>线程块 %2 的 %1</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>gridlens::HistoryPanel</name>
    <message>
        <source>The writes on the value&apos;s way</source>
        <translation>这个值沿途的写入</translation>
    </message>
    <message>
        <source>Following the value…</source>
        <translation>正在追踪这个值…</translation>
    </message>
    <message>
        <source>Where it came from</source>
        <translation>它从何而来</translation>
    </message>
    <message>
        <source>What it goes into</source>
        <translation>它参与了哪些计算</translation>
    </message>
    <message>
        <source>Show what the cell&apos;s first value goes into</source>
        <translation>显示该元素的初始值参与了哪些计算</translation>
    </message>
    <message>
        <source>Show where the cell&apos;s last value came from</source>
        <translation>显示该元素的最终值从何而来</translation>
    </message>
</context>
<context>
    <name>gridlens::Inspector</name>
    <message>
        <source>The chosen thread</source>
        <translation>选中的线程</translation>
    </message>
    <message>
        <source>Point at a cell, a thread or a printed line to see how the thread finds its cell. Click to pin it.</source>
        <translation>把鼠标移到元素、线程或输出行上，看看线程如何找到自己的元素。点击可固定。</translation>
    </message>
    <message>
        <source>The wheel zooms, and dragging pans. Double-click a matrix to enlarge it.</source>
        <translation>滚轮缩放，拖动平移。双击矩阵可将其放大。</translation>
    </message>
    <message>
        <source>Point at a thread or a printed line to light up the other. Click to pin it.</source>
        <translation>把鼠标移到线程或输出行上，另一处也会高亮。点击可固定。</translation>
    </message>
    <message>
        <source>Press Next line to step through a thread. Click a line&apos;s number to set a breakpoint.</source>
        <translation>按“下一行”可逐行执行一个线程。单击行号可设置断点。</translation>
    </message>
</context>
<context>
    <name>gridlens::KernelList</name>
    <message>
        <source>Your kernel</source>
        <translation>你的核函数</translation>
    </message>
</context>
<context>
    <name>gridlens::LaunchBar</name>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Enough blocks to cover the matrix, rounded up. Type a grid to choose your own.</source>
        <translation>向上取整，用足够的线程块覆盖矩阵。也可以自己输入网格大小。</translation>
    </message>
    <message>
        <source>&amp;Kernel</source>
        <translation>核函数(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Block</source>
        <translation>线程块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>slices</source>
        <translation>层</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭本课</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课文</translation>
    </message>
    <message>
        <source>Sho&amp;w me</source>
        <translation>看答案(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>%1/%2  %3</source>
        <translation>%1/%2  %3</translation>
    </message>
    <message>
        <source>Minute %1 of %2</source>
        <translation>第 %1 分钟，共 %2 分钟</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>完成(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Ba&amp;ck</source>
        <translation>上一步(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gridlens::LessonsMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start or continue the course</source>
        <translation>开始或继续学习(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Give the 50-minute lecture</source>
        <translation>讲授 50 分钟的课(&amp;G)</translation>
    </message>
    <message>
        <source>A printable grid of &amp;this launch…</source>
        <translation>本次启动的可打印练习格(&amp;T)…</translation>
    </message>
    <message>
        <source>Show the answer, or the &amp;next step</source>
        <translation>显示答案或下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Go &amp;back a step</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭本课(&amp;C)</translation>
    </message>
    <message>
        <source>Continue the course</source>
        <translation>继续课程</translation>
    </message>
    <message>
        <source>New to CUDA? Start the course</source>
        <translation>初学 CUDA？从课程开始</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The end of the course</source>
        <translation>课程结束</translation>
    </message>
    <message>
        <source>You have done all %1 steps yourself.</source>
        <translation>全部 %1 步都是你自己完成的。</translation>
    </message>
    <message>
        <source>You have done %1 of the %2 steps yourself. The Lessons menu shows which lessons have some left.</source>
        <translation>共 %2 步，你自己完成了 %1 步。“课程”菜单里可以看到哪些课还没做完。</translation>
    </message>
    <message>
        <source>Save the printable grids</source>
        <translation>保存可打印的练习格</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>&amp;Printable grids with answer keys…</source>
        <translation>可打印的练习格及答案(&amp;P)…</translation>
    </message>
    <message>
        <source>Next, write kernels under Practice, fix those under Mistakes, or drop a program from your book on the window.</source>
        <translation>接下来，可以到“练习”里写核函数，到“常见错误”里改错，或者把书上的程序拖到窗口里。</translation>
    </message>
    <message>
        <source>Calculating the answers…</source>
        <translation>正在计算答案…</translation>
    </message>
</context>
<context>
    <name>gridlens::MainWindow</name>
    <message>
        <source>Unsaved timings</source>
        <translation>未保存的计时结果</translation>
    </message>
    <message>
        <source>Save the timings that you measured?</source>
        <translation>要保存你测得的计时结果吗？</translation>
    </message>
</context>
<context>
    <name>gridlens::MapTools</name>
    <message>
        <source>What the colours mean</source>
        <translation>颜色的含义</translation>
    </message>
    <message>
        <source>Colour: block</source>
        <translation>着色：线程块</translation>
    </message>
    <message>
        <source>Colour: warp</source>
        <translation>着色：线程束</translation>
    </message>
    <message>
        <source>Colour: thread</source>
        <translation>着色：线程</translation>
    </message>
    <message>
        <source>Colour: order</source>
        <translation>着色：顺序</translation>
    </message>
    <message>
        <source>Colour: value</source>
        <translation>着色：数值</translation>
    </message>
    <message>
        <source>Colour: cost</source>
        <translation>着色：代价</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Go to 5,2</source>
        <translation>定位 5,2</translation>
    </message>
    <message>
        <source>Colour: reads</source>
        <translation>着色：读取次数</translation>
    </message>
    <message>
        <source>Colour: divergence</source>
        <translation>着色：分支发散</translation>
    </message>
    <message>
        <source>Colour: bank</source>
        <translation>着色：存储体</translation>
    </message>
    <message>
        <source>What the pointer selects</source>
        <translation>指针选择什么</translation>
    </message>
    <message>
        <source>Select: thread</source>
        <translation>选择：线程</translation>
    </message>
    <message>
        <source>Select: warp</source>
        <translation>选择：线程束</translation>
    </message>
    <message>
        <source>Select: block</source>
        <translation>选择：线程块</translation>
    </message>
    <message>
        <source>Select a warp or a block to see all that it reads and writes.</source>
        <translation>选择一个线程束或线程块，查看它读写的全部元素。</translation>
    </message>
    <message>
        <source>A cell: 5,2 or B 5,2
An index: [21]
A thread&apos;s number: #25
A thread and its block: (1,0) (1,1)
A block: block 1,1
A warp: warp 0 of block 1,1</source>
        <translation>元素：5,2 或 B 5,2
索引：[21]
线程编号：#25
线程及其线程块：(1,0) (1,1)
线程块：线程块 1,1
线程束：线程束 0 线程块 1,1</translation>
    </message>
    <message>
        <source>Colour: lane</source>
        <translation>着色：通道</translation>
    </message>
</context>
<context>
    <name>gridlens::MapView</name>
    <message>
        <source>Map of threads and cells</source>
        <translation>线程与元素的映射图</translation>
    </message>
</context>
<context>
    <name>gridlens::MistakeCard</name>
    <message>
        <source>Unchecked, a timer sees little more than the call. As recorded on an %1 at %2, a call alone takes %3, or &lt;b&gt;%4× as fast&lt;/b&gt; as the CPU. The kernel is really %5×.</source>
        <translation>不检查错误，计时器测到的就几乎只有调用本身。据 %1 上尺寸 %2 的预录数据，单是调用耗时 %3，看似比 CPU &lt;b&gt;快 %4 倍&lt;/b&gt;，而核函数真正的加速比是 %5 倍。</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Close the gallery</source>
        <translation>关闭常见错误</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>&lt;b&gt;Try:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;试一试：&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Hint:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;提示：&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>✗ It fails. Findings, below, has the details.</source>
        <translation>✗ 有错误。详情见下方的“诊断”。</translation>
    </message>
    <message>
        <source>✗ Not yet: now something else is wrong.</source>
        <translation>✗ 还不行：现在别处出错了。</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>This launch may only hide it. Go back to %1.</source>
        <translation>这样启动可能只是掩盖了错误。请改回%1。</translation>
    </message>
    <message>
        <source>size %1, %2</source>
        <translation>尺寸 %1，%2</translation>
    </message>
    <message>
        <source>Show the fix</source>
        <translation>查看改法</translation>
    </message>
    <message>
        <source>✗ This time is misleading.</source>
        <translation>✗ 这个耗时有误导性。</translation>
    </message>
    <message>
        <source>✓ Fixed: this time is correct.</source>
        <translation>✓ 已改正：这个数字是可信的。</translation>
    </message>
    <message>
        <source>✓ Fixed: no finding is left.</source>
        <translation>✓ 已改正：没有问题了。</translation>
    </message>
    <message>
        <source>Press Run program (F5) to check it.</source>
        <translation>按“运行程序”（F5）来检查。</translation>
    </message>
    <message>
        <source>No finding is left, but it must still launch its kernel and print &quot;%1&quot;.</source>
        <translation>已经没有问题了，但程序仍须启动它的核函数并打印“%1”。</translation>
    </message>
</context>
<context>
    <name>gridlens::MistakeSession</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>gridlens::MistakesMenu</name>
    <message>
        <source>M&amp;istakes</source>
        <translation>常见错误(&amp;I)</translation>
    </message>
</context>
<context>
    <name>gridlens::Notice</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>gridlens::OccupancyPanel</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>A wave is as many blocks as the GPU runs at once.</source>
        <translation>GPU 能同时运行的一批线程块称为一波。</translation>
    </message>
    <message>
        <source>%1 (yours)</source>
        <translation>%1（本机）</translation>
    </message>
    <message>
        <source>limited by registers</source>
        <translation>受限于寄存器</translation>
    </message>
    <message>
        <source>limited by shared memory</source>
        <translation>受限于共享内存</translation>
    </message>
    <message>
        <source>limited by block size</source>
        <translation>受限于线程块大小</translation>
    </message>
    <message>
        <source>full</source>
        <translation>已占满</translation>
    </message>
    <message>
        <source>%1 registers (an estimate)</source>
        <translation>%1 个寄存器（估计值）</translation>
    </message>
    <message>
        <source>no shared memory</source>
        <translation>不用共享内存</translation>
    </message>
    <message>
        <source>%1 shared</source>
        <translation>共享内存 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2 of %3 warps, %4</source>
        <translation>%1：%2 / %3 个线程束，%4</translation>
    </message>
    <message>
        <source>%1 launched, %2 fit at once</source>
        <translation>启动 %1 个，可同时容纳 %2 个</translation>
    </message>
    <message>
        <source>%1 launched, %2 fit on each of %3 SMs: %4 waves</source>
        <translation>启动 %1 个，%3 个 SM 各容纳 %2 个：共 %4 波</translation>
    </message>
    <message>
        <source>What slows the launch down</source>
        <translation>本次启动的瓶颈</translation>
    </message>
    <message>
        <source>The figures are calculated for this GPU. You do not need to have it.</source>
        <translation>这些数字是针对这块 GPU 计算的，你不必真的拥有它。</translation>
    </message>
    <message>
        <source>A GPU is made of SMs (streaming multiprocessors). Occupancy is the number of warps that an SM holds with this kernel, as a share of the most that it can hold.</source>
        <translation>GPU 由多个 SM（流式多处理器）组成。占用率是运行这个核函数时一个 SM 容纳的线程束数占其上限的比例。</translation>
    </message>
    <message>
        <source>The threads in the grid, compared with the most that the GPU can run at once.</source>
        <translation>网格中的线程数，与 GPU 最多能容纳的线程数对比。</translation>
    </message>
    <message>
        <source>limited by blocks per SM</source>
        <translation>受每个 SM 的线程块数限制</translation>
    </message>
    <message>
        <source>%1 registers per thread</source>
        <translation>每线程 %1 个寄存器</translation>
    </message>
</context>
<context>
    <name>gridlens::OptionsDialog</name>
    <message>
        <source>Timing options</source>
        <translation>计时选项</translation>
    </message>
    <message>
        <source>Flush it before each sample</source>
        <translation>每次采样前清空</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>&amp;Sizes</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>More &amp;blocks</source>
        <translation>更多线程块(&amp;B)</translation>
    </message>
    <message>
        <source>None, or a list: 32x8, 32x32</source>
        <translation>留空，或列出：32x8, 32x32</translation>
    </message>
    <message>
        <source>More &amp;kernels</source>
        <translation>更多核函数(&amp;K)</translation>
    </message>
    <message>
        <source>None, or a list: add-1d, add-mix</source>
        <translation>留空，或列出：add-1d, add-mix</translation>
    </message>
    <message>
        <source>S&amp;eries</source>
        <translation>系列(&amp;E)</translation>
    </message>
    <message>
        <source>This computer, or: ssh lab-gpu, or: srun --gres=gpu:1</source>
        <translation>本机，或 ssh lab-gpu，或 srun --gres=gpu:1</translation>
    </message>
    <message>
        <source>Saving and copying</source>
        <translation>保存与复制</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>The kernel and the kind of chart</source>
        <translation>核函数名加图表类型</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>指定大小</translation>
    </message>
    <message>
        <source> pixels wide</source>
        <translation> 像素宽</translation>
    </message>
    <message>
        <source> high</source>
        <translation> 像素高</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>L2 is the GPU&apos;s cache. Unless it is emptied, a small matrix is still there from the last launch, and seems faster.</source>
        <translation>L2 是 GPU 的缓存。若不清空，小矩阵在上次启动后仍留在其中，会显得更快。</translation>
    </message>
    <message>
        <source>Also time a plain CPU loop, libraries, pinned copies and allocation</source>
        <translation>同时测量普通 CPU 循环、库、锁页拷贝和内存分配</translation>
    </message>
    <message>
        <source>The default, or a list: 256x256, 1024x1024</source>
        <translation>默认，或列出：256x256, 1024x1024</translation>
    </message>
    <message>
        <source>GPU &amp;L2 cache</source>
        <translation>GPU 的 L2 缓存(&amp;L)</translation>
    </message>
    <message>
        <source>Remote &amp;GPU</source>
        <translation>远程 GPU(&amp;G)</translation>
    </message>
</context>
<context>
    <name>gridlens::OutputPanel</name>
    <message>
        <source>Printed lines</source>
        <translation>打印的内容</translation>
    </message>
    <message>
        <source>Ran on the GPU (%1).</source>
        <translation>已在 GPU（%1）上运行。</translation>
    </message>
    <message>
        <source>Ran on the simulator.</source>
        <translation>已在模拟器上运行。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>These lines come from the simulator.</source>
        <translation>这些输出来自模拟器。</translation>
    </message>
    <message>
        <source>These are some of the lines, from the simulator.</source>
        <translation>这是模拟器的部分输出。</translation>
    </message>
    <message>
        <source>This computer has no usable NVIDIA GPU, so the simulator runs the kernel. Everything works except measuring GPU times.</source>
        <translation>这台电脑没有可用的 NVIDIA GPU，所以由模拟器运行核函数。除了测量 GPU 耗时，其他功能都能使用。</translation>
    </message>
    <message>
        <source>The program&apos;s output is on the Program tab. To run this launch by itself, press Take over.</source>
        <translation>程序的输出在“程序”页中。要单独运行这次启动，请按“接管”。</translation>
    </message>
    <message>
        <source>Press Run to compute the result and compare it with a CPU version.</source>
        <translation>按“运行”计算结果，并与 CPU 版本比较。</translation>
    </message>
</context>
<context>
    <name>gridlens::PageView</name>
    <message>
        <source>Page of the manual</source>
        <translation>手册页面</translation>
    </message>
</context>
<context>
    <name>gridlens::Panels</name>
    <message>
        <source>&amp;Map</source>
        <translation>映射图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>计时(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Program</source>
        <translation>程序(&amp;P)</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Warp request</source>
        <translation>线程束请求</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>诊断（%1）</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Second launch (on the right, same size):</source>
        <translation>第二个启动（右侧，规模相同）：</translation>
    </message>
</context>
<context>
    <name>gridlens::ParameterTable</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Contents or value</source>
        <translation>内容或值</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: its parameters differ</source>
        <translation>%1：参数不同</translation>
    </message>
    <message>
        <source>%1 on the CPU</source>
        <translation>%1 的 CPU 版本</translation>
    </message>
    <message>
        <source>%1*, output</source>
        <translation>%1*，输出</translation>
    </message>
    <message>
        <source>%1*, input</source>
        <translation>%1*，输入</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>the puzzle&apos;s answer</source>
        <translation>本题的答案</translation>
    </message>
    <message>
        <source>Add a CPU function</source>
        <translation>添加 CPU 函数</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>你的 %1</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Type a number, or an expression such as width or 4 * blockDim.x.</source>
        <translation>输入一个数，或 width、4 * blockDim.x 这样的表达式。</translation>
    </message>
    <message>
        <source>Type random, a list such as {3, 1, 4}, or a sum such as 2*row + column. Or drop a picture, a .csv or a .npy on the matrix.</source>
        <translation>输入 random、{3, 1, 4} 这样的列表，或 2*row + column 这样的和式。也可以把图片、.csv 或 .npy 拖到矩阵上。</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Guesses are in italics. Type over any of them.</source>
        <translation>斜体是猜测的值，都可以直接改写。</translation>
    </message>
    <message>
        <source>%1, variable</source>
        <translation>%1，变量</translation>
    </message>
    <message>
        <source>Adds an empty function for you to fill in, which does the same work on the CPU. The kernel&apos;s result is compared with it, and Measure times it.</source>
        <translation>添加一个空函数，由你填写在 CPU 上做同样工作的代码。核函数的结果会与它比较，“测量”也会对它计时。</translation>
    </message>
    <message>
        <source>Type columns by rows, such as 8x6 or 3 * width by height. The operator /^ divides and rounds up.</source>
        <translation>输入列数和行数，例如 8x6 或 3 * width by height。/^ 表示除法并向上取整。</translation>
    </message>
</context>
<context>
    <name>gridlens::PlaybackBar</name>
    <message>
        <source>Position in the launch</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>Play backwards</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>by access</source>
        <translation>按访存</translation>
    </message>
    <message>
        <source>by warp</source>
        <translation>按线程束</translation>
    </message>
    <message>
        <source>by barrier</source>
        <translation>按屏障</translation>
    </message>
    <message>
        <source>by block</source>
        <translation>按线程块</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Run the blocks in another order. A correct kernel gives the same result.</source>
        <translation>换一种顺序运行线程块。正确的核函数结果不变。</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>How far one step goes: one memory access, one warp, up to the next barrier, or one block</source>
        <translation>每一步走多远：一次内存访问、一个线程束、到下一个屏障，或一个线程块</translation>
    </message>
    <message>
        <source>%1 steps per second</source>
        <translation>每秒 %1 步</translation>
    </message>
    <message>
        <source>A GPU may run blocks and warps in any order. This is one possible order.</source>
        <translation>GPU 可以按任意顺序运行线程块和线程束，这只是其中一种顺序。</translation>
    </message>
</context>
<context>
    <name>gridlens::PracticeMenu</name>
    <message>
        <source>Pr&amp;actice</source>
        <translation>练习(&amp;A)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问答题</translation>
    </message>
    <message>
        <source>Puzzles: write the kernel</source>
        <translation>编程题：编写核函数</translation>
    </message>
</context>
<context>
    <name>gridlens::PresentMenu</name>
    <message>
        <source>P&amp;resent</source>
        <translation>演示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hide the answers, or reveal the next</source>
        <translation>隐藏答案或揭晓下一个(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;source and the lower tabs too</source>
        <translation>同时显示源代码和下方面板(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen, with large text</source>
        <translation>全屏并放大文字(&amp;F)</translation>
    </message>
</context>
<context>
    <name>gridlens::ProgramBar</name>
    <message>
        <source>Build the program and run it on this computer (F5)</source>
        <translation>编译程序并在本机运行（F5）</translation>
    </message>
    <message>
        <source>Run program</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>The program&apos;s arguments</source>
        <translation>程序的命令行参数</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Other files, -D, -I and standard input</source>
        <translation>其他文件、-D、-I 和标准输入</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Which launch</source>
        <translation>选择启动</translation>
    </message>
    <message>
        <source>Launch </source>
        <translation>启动 </translation>
    </message>
    <message>
        <source>Shapes…</source>
        <translation>形状…</translation>
    </message>
    <message>
        <source>Correct the rows and columns of the matrices</source>
        <translation>更正矩阵的行数和列数</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Try other blocks on this launch&apos;s data, and time it on a GPU</source>
        <translation>用这次启动的数据尝试其他线程块，并在 GPU 上计时</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Launch %1: %2</source>
        <translation>第 %1 次启动：%2</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>%1: grid %2, block %3.</source>
        <translation>%1：网格 %2，线程块 %3。</translation>
    </message>
    <message>
        <source>Cells that were not kept show as 0.</source>
        <translation>未保留的元素显示为 0。</translation>
    </message>
    <message>
        <source>From before your edit.</source>
        <translation>这是修改之前的结果。</translation>
    </message>
    <message>
        <source>Opening the launch…</source>
        <translation>正在打开这次启动…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Go back to the built-in kernels</source>
        <translation>回到内置核函数</translation>
    </message>
</context>
<context>
    <name>gridlens::ProgramPanel</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>The program did not run.</source>
        <translation>程序未能运行。</translation>
    </message>
    <message>
        <source>Not run yet.</source>
        <translation>尚未运行。</translation>
    </message>
    <message>
        <source>The program finished.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>It has mistakes: see Findings.</source>
        <translation>程序有错误，见“诊断”。</translation>
    </message>
    <message>
        <source>It launched no kernel.</source>
        <translation>它没有启动核函数。</translation>
    </message>
    <message>
        <source>It made one launch: click it to see it on the map.</source>
        <translation>共启动 1 次，点击可在映射图中查看。</translation>
    </message>
    <message>
        <source>It made %1 launches: click one to see it on the map.</source>
        <translation>共启动 %1 次，点击其中一次可在映射图中查看。</translation>
    </message>
    <message>
        <source>Its last %1 steps are not listed.</source>
        <translation>最后 %1 步未列出。</translation>
    </message>
    <message>
        <source>The source has changed since: run it again.</source>
        <translation>源代码已有改动，请重新运行。</translation>
    </message>
    <message>
        <source>The timeline appears when the program ends, or when you stop it.</source>
        <translation>程序结束或被停止后，这里会显示时间线。</translation>
    </message>
    <message>
        <source>The program allocated, copied and launched nothing.</source>
        <translation>程序没有分配、拷贝或启动任何东西。</translation>
    </message>
    <message>
        <source>This is a whole program: %1.

Press Run program (F5) to see each allocation, copy and launch that it makes. Its kernels run on the simulator, so no GPU is needed.

The rest runs on this computer like any program of yours, so run only code that you trust.</source>
        <translation>这是一个完整的程序：%1。

点击“运行程序”（F5），可以看到它的每一次分配、拷贝和启动。核函数在模拟器上运行，不需要 GPU。

其余代码像你的其他程序一样在本机运行，所以请只运行信得过的代码。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPU whose properties and estimated times the program sees</source>
        <translation>程序看到的是这块 GPU 的属性和估计时间</translation>
    </message>
    <message>
        <source>Run it again for the %1.</source>
        <translation>再运行一次即可得到 %1 的时间。</translation>
    </message>
</context>
<context>
    <name>gridlens::QuestionBox</name>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>试一试：</translation>
    </message>
    <message>
        <source>Predict:</source>
        <translation>想一想：</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>This step cannot go on.</source>
        <translation>这一步无法继续。</translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation>✗ 还不对。</translation>
    </message>
    <message>
        <source>Like this.</source>
        <translation>像这样。</translation>
    </message>
    <message>
        <source>✓ Done.</source>
        <translation>✓ 完成。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>✓ Right: %1</source>
        <translation>✓ 正确：%1</translation>
    </message>
    <message>
        <source>Click it, or type column,row</source>
        <translation>点击元素，或输入“列,行”</translation>
    </message>
    <message>
        <source>Ch&amp;eck</source>
        <translation>检查(&amp;E)</translation>
    </message>
</context>
<context>
    <name>gridlens::RemarkList</name>
    <message>
        <source>The program&apos;s findings</source>
        <translation>程序的诊断结果</translation>
    </message>
    <message>
        <source>In %1 of %2 launches, races and barriers were not checked in every block.</source>
        <translation>%2 次启动中有 %1 次未对全部线程块检查数据竞争和屏障。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>Click for its line. Double-click to see it on the map.</source>
        <translation>单击跳到对应的行，双击在映射图中查看。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No mistake was found before the program ended.</source>
        <translation>程序结束之前没有发现错误。</translation>
    </message>
</context>
<context>
    <name>gridlens::RequestPainter</name>
    <message>
        <source>lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>fetched, not used</source>
        <translation>取回但未使用</translation>
    </message>
</context>
<context>
    <name>gridlens::RequestPanel</name>
    <message>
        <source>One warp&apos;s request</source>
        <translation>一个线程束的请求</translation>
    </message>
    <message>
        <source>This step is the printf on line %1, which touches no matrix.</source>
        <translation>这一步是第 %1 行的 printf，不访问任何矩阵。</translation>
    </message>
    <message>
        <source>No request for this cell is known.</source>
        <translation>没有找到访问这个元素的请求。</translation>
    </message>
    <message>
        <source>Point at a cell, or play the launch, to see one warp&apos;s memory request.</source>
        <translation>把鼠标移到元素上，或开始回放，即可看到一个线程束的访存请求。</translation>
    </message>
    <message>
        <source>The block&apos;s warps wait for each other at the barrier on line %1. This step makes no memory request.</source>
        <translation>线程块的各线程束在第 %1 行的屏障处互相等待。这一步没有内存请求。</translation>
    </message>
    <message>
        <source>This request was not recorded: only the first steps of a long block are.</source>
        <translation>这个请求没有被记录：运行很久的线程块只记录最初的若干步。</translation>
    </message>
    <message>
        <source>This thread makes no memory request.</source>
        <translation>这个线程不访问内存。</translation>
    </message>
</context>
<context>
    <name>gridlens::ResultsTable</name>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>±%1%</source>
        <translation>±%1%</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>计时对象</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>停止原因</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>duplicate of [%1]</source>
        <translation>与 [%1] 重复</translation>
    </message>
    <message>
        <source>[%1] %2: %3</source>
        <translation>[%1] %2：%3</translation>
    </message>
    <message>
        <source>The middle one of the samples&apos; times</source>
        <translation>各样本耗时的中间值</translation>
    </message>
    <message>
        <source>How many times it was timed</source>
        <translation>计时的次数</translation>
    </message>
    <message>
        <source>Half of the samples are within about this much of the median</source>
        <translation>约一半的样本与中位数的偏差在此范围内</translation>
    </message>
    <message>
        <source>The bytes of all the matrices, divided by the median time</source>
        <translation>全部矩阵的字节数除以耗时中位数</translation>
    </message>
    <message>
        <source>Sampling stops when the median is stable, or when the limit on time or samples is reached</source>
        <translation>中位数稳定，或达到时间、样本数的上限时，采样结束</translation>
    </message>
</context>
<context>
    <name>gridlens::ResultsView</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Time against size</source>
        <translation>耗时随尺寸变化</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Block shapes</source>
        <translation>线程块形状</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>耗时分解</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline 模型</translation>
    </message>
    <message>
        <source>Timers compared</source>
        <translation>计时方法对比</translation>
    </message>
    <message>
        <source>Kind of chart</source>
        <translation>图表类型</translation>
    </message>
    <message>
        <source>Size on the chart</source>
        <translation>图表所用的尺寸</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>尺寸 %1</translation>
    </message>
    <message>
        <source>Recorded GPUs</source>
        <translation>预录的 GPU</translation>
    </message>
    <message>
        <source>Times that were measured on real GPUs, and come with GridLens</source>
        <translation>在真实 GPU 上测得、随 GridLens 提供的耗时</translation>
    </message>
    <message>
        <source>Back to the usual series</source>
        <translation>恢复默认系列</translation>
    </message>
    <message>
        <source>Every point of every run</source>
        <translation>各次测量的全部数据点</translation>
    </message>
</context>
<context>
    <name>gridlens::RunBar</name>
    <message>
        <source>Where to run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Simulator (no GPU)</source>
        <translation>模拟器（无 GPU）</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>GPU: none found</source>
        <translation>GPU：未找到</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run the whole launch and compare the result with a CPU version (F5)</source>
        <translation>运行整个启动，并把结果与 CPU 版本比较（F5）</translation>
    </message>
    <message>
        <source>GPU: searching…</source>
        <translation>GPU：正在查找…</translation>
    </message>
    <message>
        <source>Run the kernel on the simulator or on the GPU</source>
        <translation>在模拟器或 GPU 上运行核函数</translation>
    </message>
</context>
<context>
    <name>gridlens::SeriesMenu</name>
    <message>
        <source>More: %1</source>
        <translation>更多：%1</translation>
    </message>
</context>
<context>
    <name>gridlens::StreamView</name>
    <message>
        <source>The streams along the estimated time</source>
        <translation>沿估计时间排列的各个流</translation>
    </message>
    <message>
        <source>Scroll to zoom, and drag to move. Double-click to see all the GPU&apos;s work.</source>
        <translation>滚动可缩放，拖动可平移。双击可查看 GPU 的全部工作。</translation>
    </message>
</context>
<context>
    <name>gridlens::TeacherMenu</name>
    <message>
        <source>For &amp;teachers</source>
        <translation>教师工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Make a puzzle from this kernel…</source>
        <translation>用这个核函数出题(&amp;M)…</translation>
    </message>
    <message>
        <source>Make a copy of a puzzle to &amp;hand out…</source>
        <translation>生成题目的分发版(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Grade a folder of answers…</source>
        <translation>批改一个文件夹的答案(&amp;G)…</translation>
    </message>
    <message>
        <source>Save your own copy, with the solution</source>
        <translation>保存自己留用的一份（含参考答案）</translation>
    </message>
    <message>
        <source>GridLens puzzle (*.toml)</source>
        <translation>GridLens 题目 (*.toml)</translation>
    </message>
    <message>
        <source>Choose the puzzle</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Save the copy to hand out, with no solution</source>
        <translation>保存分发版（不含参考答案）</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1. Hand out %2</source>
        <translation>已保存 %1。请分发 %2</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>正在试运行参考答案…</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>gridlens::TimelineModel</name>
    <message>
        <source>an unknown address</source>
        <translation>未知地址</translation>
    </message>
    <message>
        <source>%1, from byte %2</source>
        <translation>%1（从第 %2 字节起）</translation>
    </message>
    <message>
        <source>Fails with %1.</source>
        <translation>失败，错误为 %1。</translation>
    </message>
    <message>
        <source>Allocates %1 for %2.</source>
        <translation>为 %2 分配 %1。</translation>
    </message>
    <message>
        <source>Frees %1.</source>
        <translation>释放 %1。</translation>
    </message>
    <message>
        <source>Fills %1 of %2.</source>
        <translation>填充 %2 中的 %1。</translation>
    </message>
    <message>
        <source>Copies %1 from %2 to %3.</source>
        <translation>从 %2 拷贝 %1 到 %3。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Launch %1 reads %2 and writes %3.</source>
        <translation>第 %1 次启动读取 %2，写入 %3。</translation>
    </message>
    <message>
        <source>Launch %1 did not run to its end.</source>
        <translation>第 %1 次启动没有运行完。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Host and device memory</source>
        <translation>主机内存与设备内存</translation>
    </message>
    <message>
        <source>The host waits for work on the GPU.</source>
        <translation>主机等待 GPU 上的工作。</translation>
    </message>
    <message>
        <source>Marks this point of a stream with an event.</source>
        <translation>用事件标记流中的这个位置。</translation>
    </message>
    <message>
        <source>The stream&apos;s later work waits for the event.</source>
        <translation>这个流之后的工作要等待该事件。</translation>
    </message>
    <message>
        <source>Launches a graph. The steps of its nodes follow.</source>
        <translation>启动一个图。其后是各节点的步骤。</translation>
    </message>
    <message>
        <source>A node of the graph calls a function on the host.</source>
        <translation>图的一个节点在主机上调用函数。</translation>
    </message>
    <message>
        <source>Reads %1 and writes %2.</source>
        <translation>读取 %1，写入 %2。</translation>
    </message>
    <message>
        <source>A thread of launch %1 made it.</source>
        <translation>由第 %1 次启动的一个线程发起。</translation>
    </message>
    <message>
        <source>It is cooperative. Calls of grid.sync(): %1.</source>
        <translation>这是协作启动。grid.sync() 调用次数：%1。</translation>
    </message>
    <message>
        <source>Calls of malloc or new: %1. Of free or delete: %2.</source>
        <translation>malloc 或 new 调用次数：%1。free 或 delete 调用次数：%2。</translation>
    </message>
</context>
<context>
    <name>gridlens::TimelineView</name>
    <message>
        <source>map ›</source>
        <translation>映射图 ›</translation>
    </message>
    <message>
        <source>What the program did</source>
        <translation>程序做了什么</translation>
    </message>
</context>
<context>
    <name>gridlens::TimerBars</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The reported time beside the correct time</source>
        <translation>报告的时间与正确时间的对比</translation>
    </message>
</context>
<context>
    <name>gridlens::TimersView</name>
    <message>
        <source>%1× too short</source>
        <translation>仅为正确值的 1/%1</translation>
    </message>
    <message>
        <source>%1× as long</source>
        <translation>是正确值的 %1 倍</translation>
    </message>
    <message>
        <source>%1, %2 threads</source>
        <translation>%1，%2 个线程</translation>
    </message>
    <message>
        <source>Measured here: %1 at %2, on %3.</source>
        <translation>本机实测：%1，尺寸 %2，%3。</translation>
    </message>
    <message>
        <source>Recorded, not measured here: %1 at %2, on %3.</source>
        <translation>预录数据，非本机实测：%1，尺寸 %2，%3。</translation>
    </message>
    <message>
        <source>Before, it reported</source>
        <translation>修改前测得</translation>
    </message>
    <message>
        <source>This code reports</source>
        <translation>这段代码测得</translation>
    </message>
    <message>
        <source>Stop measuring</source>
        <translation>停止测量</translation>
    </message>
    <message>
        <source>Measure here</source>
        <translation>在本机测量</translation>
    </message>
    <message>
        <source>This computer has no GPU to time.</source>
        <translation>本机没有可计时的 GPU。</translation>
    </message>
    <message>
        <source>Host code</source>
        <translation>主机代码</translation>
    </message>
    <message>
        <source>The correct time</source>
        <translation>正确的时间</translation>
    </message>
</context>
<context>
    <name>gridlens::TimingPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Close files</source>
        <translation>关闭文件</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Block to time</source>
        <translation>计时用线程块</translation>
    </message>
    <message>
        <source>The chart as PNG, PDF or SVG, or its figures as CSV or JSON</source>
        <translation>把图表存为 PNG、PDF 或 SVG，或把数据存为 CSV 或 JSON</translation>
    </message>
    <message>
        <source>Cancelled. What was measured is kept.</source>
        <translation>已取消。已测得的数据仍然保留。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Copied the chart.</source>
        <translation>已复制图表。</translation>
    </message>
    <message>
        <source>Opened %1 of %2 files.</source>
        <translation>已打开 %2 个文件中的 %1 个。</translation>
    </message>
    <message>
        <source>Save the timings</source>
        <translation>保存计时结果</translation>
    </message>
    <message>
        <source>Chart as PNG (*.png)</source>
        <translation>PNG 图表 (*.png)</translation>
    </message>
    <message>
        <source>Chart as PDF (*.pdf)</source>
        <translation>PDF 图表 (*.pdf)</translation>
    </message>
    <message>
        <source>Chart as SVG (*.svg)</source>
        <translation>SVG 图表 (*.svg)</translation>
    </message>
    <message>
        <source>Open results</source>
        <translation>打开结果</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>在本机</translation>
    </message>
    <message>
        <source>through &quot;%1&quot;</source>
        <translation>通过“%1”</translation>
    </message>
    <message>
        <source>Press Measure to time %1 %2 with blocks of several shapes.</source>
        <translation>点击“测量”，即可%2用几种形状的线程块为 %1 计时。</translation>
    </message>
    <message>
        <source>%1 sizes from %2 to %3</source>
        <translation>%2 至 %3，共 %1 种</translation>
    </message>
    <message>
        <source>Press Measure to time %1 %2, at %3.</source>
        <translation>点击“测量”，即可%2为 %1 计时，尺寸为 %3。</translation>
    </message>
    <message>
        <source>%1 Only the CPU is timed.</source>
        <translation>%1只为 CPU 计时。</translation>
    </message>
    <message>
        <source>The table lists the other points without a time.</source>
        <translation>其余没有耗时的数据点见表格。</translation>
    </message>
    <message>
        <source>The chart as a picture, or the table as text, to paste into a report</source>
        <translation>把图表复制为图片，或把表格复制为文本，以便粘贴到报告中</translation>
    </message>
    <message>
        <source>Copied the table.</source>
        <translation>已复制表格。</translation>
    </message>
    <message>
        <source>Press Measure to time it with the new options.</source>
        <translation>点击“测量”，按新的选项重新计时。</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>表格，供电子表格使用 (*.csv)</translation>
    </message>
    <message>
        <source>Results, to open again (*.json)</source>
        <translation>结果，可再次打开 (*.json)</translation>
    </message>
    <message>
        <source>Meas&amp;ure</source>
        <translation>测量(&amp;U)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>A small table for a report: size, CPU, GPU, with copies and speed-up</source>
        <translation>用于实验报告的小表：尺寸、CPU、GPU、含拷贝和加速比</translation>
    </message>
    <message>
        <source>Results, or a table of your own times (*.json *.csv)</source>
        <translation>结果文件，或你自己的耗时表 (*.json *.csv)</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为 CSV</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>保存汇总表</translation>
    </message>
    <message>
        <source>CSV, Markdown or LaTeX (*.csv *.md *.tex)</source>
        <translation>CSV、Markdown 或 LaTeX (*.csv *.md *.tex)</translation>
    </message>
    <message>
        <source>For Colab…</source>
        <translation>导出到 Colab…</translation>
    </message>
    <message>
        <source>Notebook or script (*.ipynb *.py)</source>
        <translation>笔记本或脚本 (*.ipynb *.py)</translation>
    </message>
    <message>
        <source>Saved %1. Upload it to Colab and run it, then open its results here.</source>
        <translation>已保存 %1。把它上传到 Colab 并运行，然后在这里打开结果。</translation>
    </message>
    <message>
        <source>Save a notebook that measures these timings on Colab&apos;s GPU</source>
        <translation>保存一个笔记本，用 Colab 的 GPU 测量这些时间</translation>
    </message>
    <message>
        <source>The block on the map is small so that you can see it. A GPU needs a few hundred threads per block to be fast.</source>
        <translation>映射图中的线程块很小，是为了看得清。GPU 要跑得快，每个线程块需要几百个线程。</translation>
    </message>
    <message>
        <source>Sizes, more series, a remote GPU, and the title and size of a saved chart</source>
        <translation>尺寸、更多系列、远程 GPU，以及保存图表时的标题和大小</translation>
    </message>
    <message>
        <source>Add saved results to this chart</source>
        <translation>把保存的结果叠加到此图上</translation>
    </message>
    <message>
        <source>Save the notebook</source>
        <translation>保存笔记本</translation>
    </message>
    <message>
        <source>Press Measure to time %1 %2 with correct timers and with misleading ones.</source>
        <translation>点击“测量”，即可%2分别用正确的和有误导性的方法为 %1 计时。</translation>
    </message>
    <message>
        <source>This chart shows only GPUs, and this computer has none to measure. You can choose a remote GPU under Options.</source>
        <translation>这张图只显示 GPU，而本机没有可测量的 GPU。可以在“选项”中指定远程 GPU。</translation>
    </message>
    <message>
        <source>These times were not measured here. Press Measure to add this computer&apos;s CPU.</source>
        <translation>这些耗时不是本机实测的。点击“测量”可加入本机 CPU 的耗时。</translation>
    </message>
    <message>
        <source>These times were not measured here. Press Measure to add this computer&apos;s CPU, and its GPU if it has one.</source>
        <translation>这些耗时不是本机实测的。点击“测量”可加入本机 CPU 的耗时，若有 GPU 也一并测量。</translation>
    </message>
</context>
<context>
    <name>gridlens::TuneDialog</name>
    <message>
        <source>Blocks, the fastest first</source>
        <translation>线程块，最快的在前</translation>
    </message>
    <message>
        <source>Rank blocks</source>
        <translation>线程块排名</translation>
    </message>
    <message>
        <source>Measured on the %1 at %2. Click a block to see it on the map.</source>
        <translation>在 %1 上实测，尺寸为 %2。点击线程块可在映射图中查看。</translation>
    </message>
    <message>
        <source>Estimated for the %1 at %2. Click a block to see it on the map.</source>
        <translation>为 %1 估算，尺寸为 %2。点击线程块可在映射图中查看。</translation>
    </message>
    <message>
        <source>Each block&apos;s time compared with the best</source>
        <translation>各线程块的耗时与最快者之比</translation>
    </message>
</context>
<context>
    <name>gridlens::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit the whole launch</source>
        <translation>显示全图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to a cell or a thread</source>
        <translation>定位到元素或线程(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Compare with a second launch</source>
        <translation>与另一次启动对比(&amp;C)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>&amp;Dark colours</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Language / 语言</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>Fold or unfold the lower &amp;panel</source>
        <translation>收起或展开下方面板(&amp;P)</translation>
    </message>
    <message>
        <source>Same as the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gridlens::WarpRequest</name>
    <message>
        <source>Warp %1 of block %2 reads %3 on line %4</source>
        <translation>线程块 %2 的线程束 %1 在第 %4 行读取 %3</translation>
    </message>
    <message>
        <source>Warp %1 of block %2 writes %3 on line %4</source>
        <translation>线程块 %2 的线程束 %1 在第 %4 行写入 %3</translation>
    </message>
    <message>
        <source>Warp %1 of block %2 updates %3 atomically on line %4</source>
        <translation>线程块 %2 的线程束 %1 在第 %4 行原子更新 %3</translation>
    </message>
    <message>
        <source>1 wavefront: no bank conflict</source>
        <translation>1 个波前：没有存储体冲突</translation>
    </message>
    <message>
        <source>%1 wavefronts: no bank conflict</source>
        <translation>%1 个波前：没有存储体冲突</translation>
    </message>
    <message>
        <source>%1: %2 of %3 bytes used (%4)</source>
        <translation>%1：%3 字节中用到 %2 字节（%4）</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 个扇区</translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1 个扇区</translation>
    </message>
    <message>
        <source>lanes share addresses, which costs nothing</source>
        <translation>多个通道访问同一地址，没有额外代价</translation>
    </message>
    <message>
        <source>%1 masked off</source>
        <translation>%1 个被屏蔽</translation>
    </message>
    <message>
        <source>%1 without a thread</source>
        <translation>%1 个没有线程</translation>
    </message>
    <message>
        <source>%1 out of bounds or misaligned</source>
        <translation>%1 个越界或未对齐</translation>
    </message>
    <message>
        <source>%1 wavefronts instead of %2</source>
        <translation>%1 个波前，本来只需 %2 个</translation>
    </message>
</context>
<context>
    <name>gridlens::Workspace</name>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>学习进度未能保存。%1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::Card</name>
    <message>
        <source>Stop practising</source>
        <translation>结束练习</translation>
    </message>
    <message>
        <source>Your progress is not being saved. %1</source>
        <translation>学习进度未能保存。%1</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::GradingDialog</name>
    <message>
        <source>✓ Passed</source>
        <translation>✓ 通过</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ 未通过</translation>
    </message>
    <message>
        <source>✗ Does not compile</source>
        <translation>✗ 无法编译</translation>
    </message>
    <message>
        <source>✗ Cannot be read</source>
        <translation>✗ 无法读取</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>At size %1, block %2. %3</source>
        <translation>尺寸 %1，线程块 %2。%3</translation>
    </message>
    <message>
        <source>Save as &amp;CSV…</source>
        <translation>另存为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>A grade for each file</source>
        <translation>每个文件的成绩</translation>
    </message>
    <message>
        <source>Grade a folder</source>
        <translation>批改文件夹</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通过的用例</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>From a &amp;file…</source>
        <translation>从文件选择(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the puzzle</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>GridLens puzzle (*.toml)</source>
        <translation>GridLens 题目 (*.toml)</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>选择文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose the folder of answers</source>
        <translation>选择答案所在的文件夹</translation>
    </message>
    <message>
        <source>A folder of .cu files</source>
        <translation>存放 .cu 文件的文件夹</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>共 %2 份，通过 %1 份。</translation>
    </message>
    <message>
        <source>The grades are partial. Files not graded: %1.</source>
        <translation>成绩不完整，还有 %1 个文件未批改。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>批改(&amp;G)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::PuzzleCard</name>
    <message>
        <source>size %1, block %2, grid %3</source>
        <translation>尺寸 %1，线程块 %2，网格 %3</translation>
    </message>
    <message>
        <source>size %1, block %2</source>
        <translation>尺寸 %1，线程块 %2</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>编程题</translation>
    </message>
    <message>
        <source>Try the kernel on every case (Ctrl+Enter)</source>
        <translation>用全部用例测试核函数（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>After a check, puts a solution in the editor. Undo brings yours back.</source>
        <translation>检查过一次后，可把参考答案放入编辑器。撤销即可找回你的代码。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Show case %1: %2</source>
        <translation>查看用例 %1：%2</translation>
    </message>
    <message>
        <source>Show case %1, which fails: %2</source>
        <translation>查看用例 %1（未通过）：%2</translation>
    </message>
    <message>
        <source>Show case %1, which passes: %2</source>
        <translation>查看用例 %1（已通过）：%2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This is a solution. Undo brings yours back.</source>
        <translation>这是参考答案。撤销即可找回你的代码。</translation>
    </message>
    <message>
        <source>Changed since the last check.</source>
        <translation>上次检查后有改动。</translation>
    </message>
    <message>
        <source>✓ Solved: every case passes.</source>
        <translation>✓ 完成：全部用例通过。</translation>
    </message>
    <message>
        <source>✗ It fails at %1.</source>
        <translation>✗ 未通过：%1。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Hint:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;提示：&lt;/b&gt;%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Hi&amp;nt</source>
        <translation>提示(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;xt</source>
        <translation>下一个(&amp;X)</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Check tries the kernel at each of these. Click one to see it on the map.</source>
        <translation>“检查”会在这些尺寸下逐一测试核函数。点击其中一个，可在映射图中查看。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>S&amp;olution</source>
        <translation>参考答案(&amp;O)</translation>
    </message>
    <message>
        <source>✗ The kernel cannot be checked yet.</source>
        <translation>✗ 还无法检查这个核函数。</translation>
    </message>
    <message>
        <source>This puzzle holds results only for the sizes above, so wrong cells are not marked at this one.</source>
        <translation>这道题只保存了上面几种尺寸的结果，所以当前尺寸下不会标出错误的元素。</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::PuzzleMakerDialog</name>
    <message>
        <source>&amp;Fail an answer that has over twice the solution&apos;s global memory traffic</source>
        <translation>全局内存访问量超过参考答案两倍的答案不通过(&amp;F)</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>The kernel in the editor is the solution. Answers are checked on random inputs, at this size and at a few others. You save two files: one to keep, and one to hand out, which holds no solution.</source>
        <translation>编辑器中的核函数就是参考答案。答案会在当前尺寸和另外几种尺寸下，用随机输入来检查。你将保存两个文件：一个自己留用，一个用于分发，后者不含参考答案。</translation>
    </message>
    <message>
        <source>Say what the kernel must compute.</source>
        <translation>说明核函数要计算什么。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Without this, an answer passes even if one thread does all the work.</source>
        <translation>不勾选的话，即使全部工作都由一个线程完成，答案也能通过。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;ask</source>
        <translation>任务(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Starting &amp;code</source>
        <translation>初始代码(&amp;C)</translation>
    </message>
    <message>
        <source>Your code goes here.</source>
        <translation>在这里写你的代码。</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::Quiz</name>
    <message>
        <source>The cell</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>The thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>线程块</translation>
    </message>
</context>
<context>
    <name>gridlens::exercises::QuizCard</name>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>of block</source>
        <translation>所在线程块</translation>
    </message>
    <message>
        <source>The block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>作答</translation>
    </message>
    <message>
        <source>Which cell does a thread write?</source>
        <translation>线程写入哪个元素？</translation>
    </message>
    <message>
        <source>Which thread owns a cell?</source>
        <translation>元素归哪个线程？</translation>
    </message>
    <message>
        <source>What grid covers a matrix?</source>
        <translation>多大的网格能覆盖矩阵？</translation>
    </message>
    <message>
        <source>%1  %2 of %3 right</source>
        <translation>%1  答对 %2 / %3</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正确。</translation>
    </message>
    <message>
        <source>✗ Not this time.</source>
        <translation>✗ 答错了。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Ne&amp;xt</source>
        <translation>下一个(&amp;X)</translation>
    </message>
    <message>
        <source>It writes no cell</source>
        <translation>不写任何元素</translation>
    </message>
    <message>
        <source>Not counted, because the launch was changed or the answer was shown.</source>
        <translation>本题作废：启动配置已更改，或答案已显示。</translation>
    </message>
</context>
</TS>
