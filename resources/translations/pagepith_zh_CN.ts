<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>Pagepith</name>
    <message>
      <source>  or  </source>
      <translation>  或  </translation>
    </message>
    <message>
      <source> (version {number})</source>
      <translation>（第 {number} 版）</translation>
    </message>
    <message>
      <source>&amp;Annotate</source>
      <translation>标注(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Download images and attachments</source>
      <translation>下载图片和附件(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export the report…</source>
      <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Open the page</source>
      <translation>打开页面(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Point at the link or the pager…</source>
      <translation>指出链接或翻页按钮(&amp;P)…</translation>
    </message>
    <message>
      <source>&amp;Remove the collection…</source>
      <translation>删除采集任务(&amp;R)…</translation>
    </message>
    <message>
      <source>&amp;Review</source>
      <translation>审核(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Show the browser, to sign in or load more first</source>
      <translation>显示浏览器，以便先登录或加载更多内容(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Sign in…</source>
      <translation>登录(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Template</source>
      <translation>模板(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Use the held reply</source>
      <translation>采用暂扣的响应(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>(empty)</source>
      <translation>（空）</translation>
    </message>
    <message>
      <source>(none)</source>
      <translation>（无）</translation>
    </message>
    <message>
      <source>(not found)</source>
      <translation>（未找到）</translation>
    </message>
    <message>
      <source>(not read)</source>
      <translation>（无法识别）</translation>
    </message>
    <message>
      <source>(one page only)</source>
      <translation>（仅限一个页面）</translation>
    </message>
    <message>
      <source>(removed) {rule}</source>
      <translation>（已移除）{rule}</translation>
    </message>
    <message>
      <source>(the site learns from it)</source>
      <translation>（整个网站会从中学习）</translation>
    </message>
    <message>
      <source>(this page only)</source>
      <translation>（仅限本页）</translation>
    </message>
    <message>
      <source>(waits until the page has this part again)</source>
      <translation>（等待页面重新出现这一部分）</translation>
    </message>
    <message>
      <source>1 block</source>
      <translation>1 个文本块</translation>
    </message>
    <message>
      <source>1 page</source>
      <translation>1 个页面</translation>
    </message>
    <message>
      <source>1 row</source>
      <translation>1 行</translation>
    </message>
    <message>
      <source>1 thing to check</source>
      <translation>1 处待核对</translation>
    </message>
    <message>
      <source>1. Collect</source>
      <translation>1. 采集</translation>
    </message>
    <message>
      <source>1900 to 1999</source>
      <translation>1900 至 1999</translation>
    </message>
    <message>
      <source>1936 to 2035</source>
      <translation>1936 至 2035</translation>
    </message>
    <message>
      <source>2. Review</source>
      <translation>2. 审核</translation>
    </message>
    <message>
      <source>2000 to 2099</source>
      <translation>2000 至 2099</translation>
    </message>
    <message>
      <source>3. Check</source>
      <translation>3. 检查</translation>
    </message>
    <message>
      <source>4. Export</source>
      <translation>4. 导出</translation>
    </message>
    <message>
      <source>A SOCKS4 proxy cannot be used. Name a socks5:// or http:// proxy instead.</source>
      <translation>无法使用 SOCKS4 代理。请改用 socks5:// 或 http:// 代理。</translation>
    </message>
    <message>
      <source>A URL starts with http:// or https://.</source>
      <translation>网址应以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
      <source>A cluster needs Dask. In the Pagepith folder, run: pip install ".[dask]"</source>
      <translation>集群需要 Dask。请在 Pagepith 文件夹中运行：pip install ".[dask]"</translation>
    </message>
    <message>
      <source>A collection's list pages keep their own template. Change its plan, or remove it.</source>
      <translation>采集任务的列表页有自己的模板。请修改其计划，或删除该任务。</translation>
    </message>
    <message>
      <source>A correction has changed it since it was accepted.</source>
      <translation>接受之后，它被一次修正改变了。</translation>
    </message>
    <message>
      <source>A field can have {steps} steps, of {length} characters each.</source>
      <translation>一个字段最多 {steps} 个步骤，每个步骤最多 {length} 个字符。</translation>
    </message>
    <message>
      <source>A field needs a name that no other field has.</source>
      <translation>字段需要一个不与其他字段重复的名称。</translation>
    </message>
    <message>
      <source>A format has no setting named {name}.</source>
      <translation>格式没有名为 {name} 的设置。</translation>
    </message>
    <message>
      <source>A fuller ring means that this is more likely the main text. See Why.</source>
      <translation>圆环越满，“这是正文”的真值程度越高。详见“原因”。</translation>
    </message>
    <message>
      <source>A label cannot be the TEI element “{name}”. Choose from {choices}.</source>
      <translation>标注不能使用 TEI 元素“{name}”。请从以下元素中选择：{choices}。</translation>
    </message>
    <message>
      <source>A label needs a name of 1 to {most} characters.</source>
      <translation>标注名称须为 1 至 {most} 个字符。</translation>
    </message>
    <message>
      <source>A label's key is one digit.</source>
      <translation>标注的快捷键须为一位数字。</translation>
    </message>
    <message>
      <source>A link is marked as “next” or “follow”.</source>
      <translation>链接只能标记为“next”（下一页）或“follow”（跟进）。</translation>
    </message>
    <message>
      <source>A list page failed: {url}: {cause}</source>
      <translation>一个列表页获取失败：{url}：{cause}</translation>
    </message>
    <message>
      <source>A list page has rows or columns that were not read: {url}</source>
      <translation>一个列表页有未读取的行或列：{url}</translation>
    </message>
    <message>
      <source>A mapping, stylesheet or schema needs the format XML.</source>
      <translation>使用映射、样式表或架构时，格式必须是 XML。</translation>
    </message>
    <message>
      <source>A new name, or one from the list</source>
      <translation>输入新名称，或从列表中选择</translation>
    </message>
    <message>
      <source>A part of it is not stored.</source>
      <translation>它有一部分未保存。</translation>
    </message>
    <message>
      <source>A path may have at most {limit} steps.</source>
      <translation>路径最多可以有 {limit} 级。</translation>
    </message>
    <message>
      <source>A quotation mark in line {line} is never closed.</source>
      <translation>第 {line} 行的引号没有闭合。</translation>
    </message>
    <message>
      <source>A report's name ends in .xlsx, .csv or .json.</source>
      <translation>报告的文件名应以 .xlsx、.csv 或 .json 结尾。</translation>
    </message>
    <message>
      <source>A role is one of these: {names}.</source>
      <translation>角色须为以下之一：{names}。</translation>
    </message>
    <message>
      <source>A row for each</source>
      <translation>每行对应</translation>
    </message>
    <message>
      <source>A rule conflicts with its accepted result.</source>
      <translation>有规则与它已接受的结果冲突。</translation>
    </message>
    <message>
      <source>A rule may have at most {limit:,} characters.</source>
      <translation>一条规则最多 {limit:,} 个字符。</translation>
    </message>
    <message>
      <source>A rule would change a page that you accepted. That page keeps its result.</source>
      <translation>有规则会改变你已接受的页面。该页面仍保留原结果。</translation>
    </message>
    <message>
      <source>A scale is a whole number from 1 to {most:,}.</source>
      <translation>倍数须是 1 到 {most:,} 之间的整数。</translation>
    </message>
    <message>
      <source>A spot check needs at least one page.</source>
      <translation>抽查至少需要一个页面。</translation>
    </message>
    <message>
      <source>A spot check of random pages shows how many of the unchecked ones may be wrong.</source>
      <translation>随机抽查一些页面，可以估计未检查的页面中有多少可能有误。</translation>
    </message>
    <message>
      <source>A step is trim, replace, extract or substitute.</source>
      <translation>步骤只能是 trim、replace、extract 或 substitute。</translation>
    </message>
    <message>
      <source>A stylesheet could not be fetched, so text that it hides may be kept. Fetch it again.</source>
      <translation>有样式表未能获取，它所隐藏的文字可能被保留。请重新获取。</translation>
    </message>
    <message>
      <source>A stylesheet in the page</source>
      <translation>页面内的样式表</translation>
    </message>
    <message>
      <source>A template needs a name that no other template has.</source>
      <translation>模板需要一个不与其他模板重复的名称。</translation>
    </message>
    <message>
      <source>A type is text, number, money, date or address.</source>
      <translation>类型只能是 text、number、money、date 或 address。</translation>
    </message>
    <message>
      <source>A unit or a currency is plain text.</source>
      <translation>单位和货币须是纯文本。</translation>
    </message>
    <message>
      <source>About Pagepith</source>
      <translation>关于 Pagepith</translation>
    </message>
    <message>
      <source>About the project</source>
      <translation>项目简介</translation>
    </message>
    <message>
      <source>About this page</source>
      <translation>关于本页</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accept and go to the next page</source>
      <translation>接受并转到下一页</translation>
    </message>
    <message>
      <source>Accept and next</source>
      <translation>接受并继续</translation>
    </message>
    <message>
      <source>Accept many</source>
      <translation>批量接受</translation>
    </message>
    <message>
      <source>Accept many…</source>
      <translation>批量接受…</translation>
    </message>
    <message>
      <source>Accept repair</source>
      <translation>接受修复</translation>
    </message>
    <message>
      <source>Accept the repair</source>
      <translation>接受修复</translation>
    </message>
    <message>
      <source>Accept the rest of this template…</source>
      <translation>接受此模板的其余页面…</translation>
    </message>
    <message>
      <source>Accept the sure page</source>
      <translation>接受有把握的页面</translation>
    </message>
    <message>
      <source>Accept the sure pages</source>
      <translation>接受有把握的页面</translation>
    </message>
    <message>
      <source>Accept the {count:,} sure pages</source>
      <translation>接受 {count:,} 个有把握的页面</translation>
    </message>
    <message>
      <source>Accept {count} pages</source>
      <translation>接受 {count} 个页面</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>Accepted page</source>
      <translation>已接受的页面</translation>
    </message>
    <message>
      <source>Accepted {pages}.</source>
      <translation>已接受 {pages}。</translation>
    </message>
    <message>
      <source>Accepted, and in conflict: {count:,}</source>
      <translation>与已接受页面冲突：{count:,}</translation>
    </message>
    <message>
      <source>Accepting pages</source>
      <translation>正在接受页面</translation>
    </message>
    <message>
      <source>Accepts the listed pages that are sure and have nothing odd.</source>
      <translation>接受列表中有把握且没有异常的页面。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add URLs</source>
      <translation>添加网址</translation>
    </message>
    <message>
      <source>Add URLs…</source>
      <translation>添加网址…</translation>
    </message>
    <message>
      <source>Add a folder</source>
      <translation>添加文件夹</translation>
    </message>
    <message>
      <source>Add a folder…</source>
      <translation>添加文件夹…</translation>
    </message>
    <message>
      <source>Add a label</source>
      <translation>添加标注</translation>
    </message>
    <message>
      <source>Add a list to the table</source>
      <translation>将列表加入表格</translation>
    </message>
    <message>
      <source>Add as a new rule</source>
      <translation>添加为新规则</translation>
    </message>
    <message>
      <source>Add pages</source>
      <translation>添加页面</translation>
    </message>
    <message>
      <source>Add pages…</source>
      <translation>添加页面…</translation>
    </message>
    <message>
      <source>Add proposed fields</source>
      <translation>添加建议的字段</translation>
    </message>
    <message>
      <source>Add rule</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add saved pages, or fetch them from a site.</source>
      <translation>添加保存的网页，或从网站获取。</translation>
    </message>
    <message>
      <source>Add tags</source>
      <translation>添加标签</translation>
    </message>
    <message>
      <source>Add tags…</source>
      <translation>添加标签…</translation>
    </message>
    <message>
      <source>Add the linked page</source>
      <translation>添加链接指向的页面</translation>
    </message>
    <message>
      <source>Add the offered rows or values to the table</source>
      <translation>将建议的行或值加入表格</translation>
    </message>
    <message>
      <source>Add the ticked fields</source>
      <translation>添加勾选的字段</translation>
    </message>
    <message>
      <source>Add to the table</source>
      <translation>加入表格</translation>
    </message>
    <message>
      <source>Added {pages}.</source>
      <translation>已添加 {pages}。</translation>
    </message>
    <message>
      <source>Adding pages</source>
      <translation>正在添加页面</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>网址</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>After</source>
      <translation>修改后</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All columns</source>
      <translation>所有列</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All pages</source>
      <translation>全部页面</translation>
    </message>
    <message>
      <source>All sites</source>
      <translation>所有网站</translation>
    </message>
    <message>
      <source>All the site's other pages have one.</source>
      <translation>此网站的其他页面都有这一项。</translation>
    </message>
    <message>
      <source>All the text of the main region is in one CSS group.</source>
      <translation>主区域的全部文本都属于同一个 CSS 分组。</translation>
    </message>
    <message>
      <source>Already in the project: {pages}.</source>
      <translation>项目中已有 {pages}。</translation>
    </message>
    <message>
      <source>Also write</source>
      <translation>同时导出</translation>
    </message>
    <message>
      <source>An Excel sheet is full. Its rows go on in “{name}”.</source>
      <translation>Excel 工作表已满，其余的行续写在“{name}”中。</translation>
    </message>
    <message>
      <source>An action is one of these: {names}.</source>
      <translation>操作须是以下之一：{names}。</translation>
    </message>
    <message>
      <source>An attribute cannot repeat.</source>
      <translation>属性不能重复。</translation>
    </message>
    <message>
      <source>Another program keeps {path} busy. Try again when it has finished.</source>
      <translation>另一个程序正在占用 {path}。请等它结束后重试。</translation>
    </message>
    <message>
      <source>Another program, such as a sync client, has replaced or moved {path} while it was open. Your work up to this step is saved as {copy}. Open one of the two to go on.</source>
      <translation>{path} 在打开期间被其他程序（如同步软件）替换或移动了。此前的工作已另存为 {copy}。请打开其中一个继续。</translation>
    </message>
    <message>
      <source>Answer no</source>
      <translation>回答“否”</translation>
    </message>
    <message>
      <source>Answer yes</source>
      <translation>回答“是”</translation>
    </message>
    <message>
      <source>Any column</source>
      <translation>任意列</translation>
    </message>
    <message>
      <source>Any tag</source>
      <translation>所有标签</translation>
    </message>
    <message>
      <source>As saved in {name}</source>
      <translation>按“{name}”中保存的范围</translation>
    </message>
    <message>
      <source>As shown</source>
      <translation>按页面所示</translation>
    </message>
    <message>
      <source>As the page has it</source>
      <translation>页面原文</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Attachments that have not been fetched: {count:,}. Collect again.</source>
      <translation>尚未获取的附件：{count:,} 个。请再次采集。</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Automatic: {choice}</source>
      <translation>自动：{choice}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Back to the page before</source>
      <translation>返回上一页</translation>
    </message>
    <message>
      <source>Because</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Before</source>
      <translation>修改前</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>前后对比</translation>
    </message>
    <message>
      <source>Body and labels</source>
      <translation>正文与标注</translation>
    </message>
    <message>
      <source>Bring the rule back</source>
      <translation>恢复该规则</translation>
    </message>
    <message>
      <source>CSS group {group}</source>
      <translation>CSS 分组 {group}</translation>
    </message>
    <message>
      <source>CSS groups</source>
      <translation>CSS 分组</translation>
    </message>
    <message>
      <source>CSV, a row for each label</source>
      <translation>CSV，每个标注一行</translation>
    </message>
    <message>
      <source>CSV, a row for each page</source>
      <translation>CSV，每个页面一行</translation>
    </message>
    <message>
      <source>CSV, a row for each record</source>
      <translation>CSV，每条记录一行</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cannot make the link {link}: {cause}.</source>
      <translation>无法创建链接 {link}：{cause}。</translation>
    </message>
    <message>
      <source>Cannot write {place}: the disk is full. Make room and try again.</source>
      <translation>无法写入 {place}：磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
      <source>Cannot write {place}: {cause}.</source>
      <translation>无法写入 {place}：{cause}。</translation>
    </message>
    <message>
      <source>Caption</source>
      <translation>图表说明</translation>
    </message>
    <message>
      <source>Capture</source>
      <translation>捕获</translation>
    </message>
    <message>
      <source>Capture rendered page</source>
      <translation>捕获渲染后的页面</translation>
    </message>
    <message>
      <source>Capture rendered page…</source>
      <translation>捕获渲染后的页面…</translation>
    </message>
    <message>
      <source>Capture this page</source>
      <translation>捕获此页面</translation>
    </message>
    <message>
      <source>Capturing the page</source>
      <translation>正在捕获页面</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>修改</translation>
    </message>
    <message>
      <source>Change URL pattern</source>
      <translation>更改网址模式</translation>
    </message>
    <message>
      <source>Change note and tags</source>
      <translation>修改备注和标签</translation>
    </message>
    <message>
      <source>Change page details</source>
      <translation>修改页面信息</translation>
    </message>
    <message>
      <source>Change the &amp;plan…</source>
      <translation>修改计划(&amp;P)…</translation>
    </message>
    <message>
      <source>Change the format of {name}</source>
      <translation>更改 {name} 的格式</translation>
    </message>
    <message>
      <source>Change the page</source>
      <translation>修改该页面</translation>
    </message>
    <message>
      <source>Change the steps of {name}</source>
      <translation>更改 {name} 的步骤</translation>
    </message>
    <message>
      <source>Change the type of {name}</source>
      <translation>更改 {name} 的类型</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>有变化</translation>
    </message>
    <message>
      <source>Changed pages</source>
      <translation>有变化的页面</translation>
    </message>
    <message>
      <source>Changed since its earlier version: {parts}.</source>
      <translation>与先前版本相比有变化：{parts}。</translation>
    </message>
    <message>
      <source>Changed:</source>
      <translation>有变化：</translation>
    </message>
    <message>
      <source>Changed: {pages}</source>
      <translation>有变化：{pages}</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Characters of text under the node</source>
      <translation>节点下文本的字符数</translation>
    </message>
    <message>
      <source>Checked</source>
      <translation>已核对</translation>
    </message>
    <message>
      <source>Checking pages</source>
      <translation>正在检查页面</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>选择</translation>
    </message>
    <message>
      <source>Choose a correction to see it in its page.</source>
      <translation>选择一条修正，在所在页面中查看。</translation>
    </message>
    <message>
      <source>Choose a page</source>
      <translation>选择页面</translation>
    </message>
    <message>
      <source>Choose a page from the list.</source>
      <translation>请从列表中选择一个页面。</translation>
    </message>
    <message>
      <source>Choose a rule to see its matches and edit it, or type a new one.</source>
      <translation>选择一条规则以查看匹配并编辑，或输入一条新规则。</translation>
    </message>
    <message>
      <source>Choose from the proposed names: {names}</source>
      <translation>请从建议的名称中选择：{names}</translation>
    </message>
    <message>
      <source>Choose rows or values for the table…</source>
      <translation>选择要加入表格的行或值…</translation>
    </message>
    <message>
      <source>Choose some of the template's pages, but not all.</source>
      <translation>请选择该模板的部分页面，不能全选。</translation>
    </message>
    <message>
      <source>Choose the columns</source>
      <translation>选择列</translation>
    </message>
    <message>
      <source>Choose the format…</source>
      <translation>选择格式…</translation>
    </message>
    <message>
      <source>Choose the line that looks correct.</source>
      <translation>请选择显示正确的一行。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Click anything in the page, the tree or the groups to see why it is kept or dropped.</source>
      <translation>点击页面、标签树或分组中的任意内容，查看它被保留或舍弃的原因。</translation>
    </message>
    <message>
      <source>Click the pager</source>
      <translation>点击翻页按钮</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>采集</translation>
    </message>
    <message>
      <source>Collect a site</source>
      <translation>采集网站</translation>
    </message>
    <message>
      <source>Collect a site…</source>
      <translation>采集网站…</translation>
    </message>
    <message>
      <source>Collect again</source>
      <translation>重新采集</translation>
    </message>
    <message>
      <source>Collecting</source>
      <translation>正在采集</translation>
    </message>
    <message>
      <source>Collection's title</source>
      <translation>文集标题</translation>
    </message>
    <message>
      <source>Collections</source>
      <translation>采集任务</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Colour…</source>
      <translation>颜色…</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Column to filter by</source>
      <translation>用于筛选的列</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <source>Columns can be chosen for Excel, CSV and JSON.</source>
      <translation>只有 Excel、CSV 和 JSON 可以选择列。</translation>
    </message>
    <message>
      <source>Columns {columns} all hold URLs. Put the heading url above the one to fetch.</source>
      <translation>第 {columns} 列都含有网址。请在要获取的那一列上方加上标题 url。</translation>
    </message>
    <message>
      <source>Complete.</source>
      <translation>已完整采集。</translation>
    </message>
    <message>
      <source>Confidence of at least</source>
      <translation>置信度不低于</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>Conflicts: {count:,}</source>
      <translation>冲突：{count:,}</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Copy XPath</source>
      <translation>复制 XPath</translation>
    </message>
    <message>
      <source>Copy the selected cells</source>
      <translation>复制所选单元格</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>正确</translation>
    </message>
    <message>
      <source>Correct a few pages, and accept the rest.</source>
      <translation>修正几个页面，再接受其余的。</translation>
    </message>
    <message>
      <source>Correction</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Corrections</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>货币</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <source>Day order</source>
      <translation>日月顺序</translation>
    </message>
    <message>
      <source>Decimal comma</source>
      <translation>逗号作小数点</translation>
    </message>
    <message>
      <source>Decimal mark</source>
      <translation>小数点符号</translation>
    </message>
    <message>
      <source>Decimal point</source>
      <translation>圆点作小数点</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>真值程度</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete template</source>
      <translation>删除模板</translation>
    </message>
    <message>
      <source>Delete the label {name}</source>
      <translation>删除标注 {name}</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <source>Disable template</source>
      <translation>停用模板</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <source>Displayable characters</source>
      <translation>可显示字符数</translation>
    </message>
    <message>
      <source>Do the same for all {pages} with this rule</source>
      <translation>对涉及此规则的全部 {pages}都这样处理</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents: {delivered:,}. Files: {files:,}.</source>
      <translation>文档：{delivered:,} 份。文件：{files:,} 个。</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>舍弃</translation>
    </message>
    <message>
      <source>Drop it</source>
      <translation>舍弃</translation>
    </message>
    <message>
      <source>Drop smallest</source>
      <translation>舍弃最小组</translation>
    </message>
    <message>
      <source>Drop this line</source>
      <translation>舍弃此行</translation>
    </message>
    <message>
      <source>Dropped, as all the text under this heading is dropped.</source>
      <translation>已舍弃：此标题下的文字已全部舍弃。</translation>
    </message>
    <message>
      <source>Dropped, as the site's accepted pages drop blocks with {likeness}.</source>
      <translation>已舍弃：此网站已接受的页面舍弃了{likeness}的文本块。</translation>
    </message>
    <message>
      <source>Dropped, {chance:.0%} likely to be main content, {why}.</source>
      <translation>已舍弃，是正文的可能性为 {chance:.0%}，{why}。</translation>
    </message>
    <message>
      <source>Dropped: a script would move or replace this, and the result is read instead.</source>
      <translation>已舍弃：脚本会移动或替换此内容，因此改为读取脚本处理后的结果。</translation>
    </message>
    <message>
      <source>Dropped: it is a button in a caption.</source>
      <translation>已舍弃：它是图注中的按钮。</translation>
    </message>
    <message>
      <source>Dropped: it is a button or a label that stands with a block of code.</source>
      <translation>已舍弃：它是代码块旁的按钮或标签。</translation>
    </message>
    <message>
      <source>Dropped: it is a line number beside code.</source>
      <translation>已舍弃：它是代码旁的行号。</translation>
    </message>
    <message>
      <source>Dropped: it is a second copy of the picture or player before it.</source>
      <translation>已舍弃：它是前一张图片或前一个播放器的副本。</translation>
    </message>
    <message>
      <source>Dropped: it is a spacer, a counter, a button or an advertisement.</source>
      <translation>已舍弃：它是占位图、计数器、按钮或广告。</translation>
    </message>
    <message>
      <source>Dropped: it leads from a footnote back to its marker.</source>
      <translation>已舍弃：它是从脚注返回标记处的链接。</translation>
    </message>
    <message>
      <source>Dropped: it leads to the previous and next pages.</source>
      <translation>已舍弃：它指向上一页和下一页。</translation>
    </message>
    <message>
      <source>Dropped: it repeats the marker, which the footnote has as its label.</source>
      <translation>已舍弃：它与标记重复，脚注已用该标记作为编号。</translation>
    </message>
    <message>
      <source>Dropped: the page hides it, and shows most of the story.</source>
      <translation>已舍弃：页面隐藏了它，而正文的大部分是可见的。</translation>
    </message>
    <message>
      <source>Dropped: the page hides these words.</source>
      <translation>已舍弃：页面隐藏了这些文字。</translation>
    </message>
    <message>
      <source>Dropped: the page hides this cell of the table.</source>
      <translation>已舍弃：页面隐藏了表格的这个单元格。</translation>
    </message>
    <message>
      <source>Dropped: the same paragraph is kept earlier in the page.</source>
      <translation>已舍弃：页面前面已保留了相同的段落。</translation>
    </message>
    <message>
      <source>Dropped: the text around it is dropped too.</source>
      <translation>已舍弃：它周围的文字也已舍弃。</translation>
    </message>
    <message>
      <source>Dropped: these words are only for screen readers.</source>
      <translation>已舍弃：这些文字仅供屏幕阅读器使用。</translation>
    </message>
    <message>
      <source>Dropped: this is a link for editing the page.</source>
      <translation>已舍弃：这是用于编辑页面的链接。</translation>
    </message>
    <message>
      <source>Dropped: this is a link to its own place in the page.</source>
      <translation>已舍弃：这是指向它自身在页面中位置的链接。</translation>
    </message>
    <message>
      <source>Dropped: {name}</source>
      <translation>已舍弃：{name}</translation>
    </message>
    <message>
      <source>Each action is saved as you make it.</source>
      <translation>每个操作都会立即保存。</translation>
    </message>
    <message>
      <source>Each of these rules would change a page that you accepted, or shaped it and has been removed. The page keeps its result until you decide.</source>
      <translation>以下每条规则，或是会改变你已接受的页面，或是影响过该页面但已被移除。在你决定之前，页面保留原结果。</translation>
    </message>
    <message>
      <source>Each page is stored with its styles and images. A list follows robots.txt.</source>
      <translation>每个页面连同样式和图片一起保存。获取多个网址时遵守 robots.txt。</translation>
    </message>
    <message>
      <source>Each template needs a name.</source>
      <translation>每个模板都需要名称。</translation>
    </message>
    <message>
      <source>Edit rule</source>
      <translation>编辑规则</translation>
    </message>
    <message>
      <source>Editor</source>
      <translation>编者</translation>
    </message>
    <message>
      <source>Element or @attribute</source>
      <translation>元素或 @属性</translation>
    </message>
    <message>
      <source>Enable template</source>
      <translation>启用模板</translation>
    </message>
    <message>
      <source>Enabled</source>
      <translation>启用</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Encoding…</source>
      <translation>编码…</translation>
    </message>
    <message>
      <source>Enlarge the pane, or put it back</source>
      <translation>放大或还原窗格</translation>
    </message>
    <message>
      <source>Entry {number} of the log is damaged.</source>
      <translation>日志的第 {number} 条已损坏。</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>彻底删除</translation>
    </message>
    <message>
      <source>Erase removed pages…</source>
      <translation>彻底删除已移除的页面…</translation>
    </message>
    <message>
      <source>Erase what was removed ({pages}) from the project file? This cannot be undone. A template that is left with no page is erased too.</source>
      <translation>要从项目文件中彻底删除已移除的内容（{pages}）吗？此操作无法撤销。不再有页面的模板也会一并删除。</translation>
    </message>
    <message>
      <source>Erased {pages}.</source>
      <translation>已彻底删除 {pages}。</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Excel holds {most:,} columns. Choose fewer.</source>
      <translation>Excel 最多容纳 {most:,} 列。请少选一些。</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Expect the {count:,} rows that the site states</source>
      <translation>应有网站所称的 {count:,} 行</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export all templates…</source>
      <translation>导出全部模板…</translation>
    </message>
    <message>
      <source>Export templates</source>
      <translation>导出模板</translation>
    </message>
    <message>
      <source>Export the report</source>
      <translation>导出报告</translation>
    </message>
    <message>
      <source>Export this template…</source>
      <translation>导出此模板…</translation>
    </message>
    <message>
      <source>Exported {pages} to {path}.</source>
      <translation>已将 {pages}导出到 {path}。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Failed: {count:,}.</source>
      <translation>失败 {count:,} 个。</translation>
    </message>
    <message>
      <source>Feature paths</source>
      <translation>特征路径</translation>
    </message>
    <message>
      <source>Fetch</source>
      <translation>获取</translation>
    </message>
    <message>
      <source>Fetch styles and images</source>
      <translation>获取样式和图片</translation>
    </message>
    <message>
      <source>Fetch what is missing</source>
      <translation>获取缺失的内容</translation>
    </message>
    <message>
      <source>Fetching styles and images</source>
      <translation>正在获取样式和图片</translation>
    </message>
    <message>
      <source>Fetching was cancelled.</source>
      <translation>获取已取消。</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields of this page</source>
      <translation>本页的字段</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Files fetched: {count:,}.</source>
      <translation>已获取 {count:,} 个文件。</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>筛选</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find in the page</source>
      <translation>在页面中查找</translation>
    </message>
    <message>
      <source>First line</source>
      <translation>首行</translation>
    </message>
    <message>
      <source>Fit the page to its pane</source>
      <translation>使页面适合窗格</translation>
    </message>
    <message>
      <source>Fitted to width, {zoom:.0%}</source>
      <translation>适应宽度，{zoom:.0%}</translation>
    </message>
    <message>
      <source>Fixed text</source>
      <translation>固定文本</translation>
    </message>
    <message>
      <source>Follow a link</source>
      <translation>跟随链接</translation>
    </message>
    <message>
      <source>For each</source>
      <translation>重复依据</translation>
    </message>
    <message>
      <source>For every page of this site</source>
      <translation>用于此网站的所有页面</translation>
    </message>
    <message>
      <source>For new pages at {patterns}</source>
      <translation>适用于以下网址的新页面：{patterns}</translation>
    </message>
    <message>
      <source>For the whole template</source>
      <translation>用于整个模板</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Format of {name}</source>
      <translation>{name} 的格式</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>匹配内容</translation>
    </message>
    <message>
      <source>Found automatically</source>
      <translation>自动识别</translation>
    </message>
    <message>
      <source>From</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Give a list of the project's pages, or of their ids.</source>
      <translation>请提供项目页面的列表，或其 id 的列表。</translation>
    </message>
    <message>
      <source>Give a note as text, and tags as a list of words.</source>
      <translation>备注须为文本，标签须为词语列表。</translation>
    </message>
    <message>
      <source>Give an XPath or a CSS selector.</source>
      <translation>请输入 XPath 或 CSS 选择器。</translation>
    </message>
    <message>
      <source>Give an XPath, a block or a CSS group.</source>
      <translation>请给出 XPath、文本块或 CSS 分组。</translation>
    </message>
    <message>
      <source>Give each column a name of its own, which does not start with #.</source>
      <translation>请给每一列起一个不重复、且不以 # 开头的名称。</translation>
    </message>
    <message>
      <source>Give one of the document's labels.</source>
      <translation>请给出该文档中的一个标注。</translation>
    </message>
    <message>
      <source>Give the export a name.</source>
      <translation>请为此导出方案命名。</translation>
    </message>
    <message>
      <source>Give the field a name of 1 to {most} characters.</source>
      <translation>请为字段取一个 1 到 {most} 个字符的名称。</translation>
    </message>
    <message>
      <source>Give the words as text.</source>
      <translation>请以文本形式给出这些文字。</translation>
    </message>
    <message>
      <source>Give “{words}” the role “{name}”?</source>
      <translation>将“{words}”设为“{name}”吗？</translation>
    </message>
    <message>
      <source>Go on with the spot check</source>
      <translation>继续抽查</translation>
    </message>
    <message>
      <source>Go to Pages, or back</source>
      <translation>转到“页面”，或返回</translation>
    </message>
    <message>
      <source>Go to a page</source>
      <translation>转到页面</translation>
    </message>
    <message>
      <source>Go to a page…</source>
      <translation>转到页面…</translation>
    </message>
    <message>
      <source>Go to the next pane</source>
      <translation>转到下一个窗格</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>已撤下</translation>
    </message>
    <message>
      <source>Guessed</source>
      <translation>自动推测</translation>
    </message>
    <message>
      <source>HTML</source>
      <translation>HTML</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>列标题</translation>
    </message>
    <message>
      <source>Heading of a level</source>
      <translation>指定级别的标题</translation>
    </message>
    <message>
      <source>Heading {level}</source>
      <translation>{level} 级标题</translation>
    </message>
    <message>
      <source>Held</source>
      <translation>暂扣</translation>
    </message>
    <message>
      <source>Here</source>
      <translation>本页</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>History</source>
      <translation>历史</translation>
    </message>
    <message>
      <source>How text is grouped, and which groups are kept</source>
      <translation>文本如何分组，以及保留哪些分组</translation>
    </message>
    <message>
      <source>Image: {address}</source>
      <translation>图片：{address}</translation>
    </message>
    <message>
      <source>Import templates</source>
      <translation>导入模板</translation>
    </message>
    <message>
      <source>Import templates…</source>
      <translation>导入模板…</translation>
    </message>
    <message>
      <source>In an auxiliary region: {name}.</source>
      <translation>位于辅助区域：{name}。</translation>
    </message>
    <message>
      <source>In any state</source>
      <translation>不限状态</translation>
    </message>
    <message>
      <source>In the CSS group with the fewest members, {group}.</source>
      <translation>属于成员最少的 CSS 分组 {group}。</translation>
    </message>
    <message>
      <source>In the CSS group with the most members, {group}.</source>
      <translation>属于成员最多的 CSS 分组 {group}。</translation>
    </message>
    <message>
      <source>In the main region, and not in its smallest CSS group.</source>
      <translation>位于主区域，且不属于其中最小的 CSS 分组。</translation>
    </message>
    <message>
      <source>In the main region, drop only the group with the fewest members</source>
      <translation>在主区域内，只舍弃成员最少的分组</translation>
    </message>
    <message>
      <source>In the main region, keep only the group with the most members</source>
      <translation>在主区域内，只保留成员最多的分组</translation>
    </message>
    <message>
      <source>In the page</source>
      <translation>页面原文</translation>
    </message>
    <message>
      <source>Incomplete.</source>
      <translation>采集不完整。</translation>
    </message>
    <message>
      <source>Install them with the system's package manager, then run: pagepith doctor --fix</source>
      <translation>请用系统的软件包管理器安装它们，然后运行：pagepith doctor --fix</translation>
    </message>
    <message>
      <source>Is the author “{author}”?</source>
      <translation>作者是“{author}”吗？</translation>
    </message>
    <message>
      <source>Is the date {date}?</source>
      <translation>日期是 {date} 吗？</translation>
    </message>
    <message>
      <source>Is the title “{title}”?</source>
      <translation>标题是“{title}”吗？</translation>
    </message>
    <message>
      <source>It can have one source or one text.</source>
      <translation>它只能有一个来源或一段固定文本。</translation>
    </message>
    <message>
      <source>It cannot be fetched: {cause}</source>
      <translation>无法获取：{cause}</translation>
    </message>
    <message>
      <source>It cannot be read: {cause}.</source>
      <translation>无法读取：{cause}。</translation>
    </message>
    <message>
      <source>It contradicts {count} of the pages that you accepted.</source>
      <translation>它与你已接受的 {count} 个页面矛盾。</translation>
    </message>
    <message>
      <source>It ends in the middle of the page.</source>
      <translation>页面在中途断开。</translation>
    </message>
    <message>
      <source>It fails on another page of this template. {cause}</source>
      <translation>它在此模板的另一个页面上出错。{cause}</translation>
    </message>
    <message>
      <source>It has changed with the page that you accepted.</source>
      <translation>它已随你接受的页面而改变。</translation>
    </message>
    <message>
      <source>It has nearly the same text as {name}.</source>
      <translation>它的正文与 {name} 几乎相同。</translation>
    </message>
    <message>
      <source>It has no text.</source>
      <translation>它没有正文。</translation>
    </message>
    <message>
      <source>It has none of the list's rows.</source>
      <translation>页面中没有该列表的任何一行。</translation>
    </message>
    <message>
      <source>It has not been run yet.</source>
      <translation>尚未运行过。</translation>
    </message>
    <message>
      <source>It has the same text as {name}.</source>
      <translation>它的正文与 {name} 相同。</translation>
    </message>
    <message>
      <source>It has {count} characters; {usual} is usual on its site.</source>
      <translation>它有 {count} 个字符，而该网站的页面通常有 {usual} 个。</translation>
    </message>
    <message>
      <source>It holds binary data, not a web page.</source>
      <translation>这是二进制数据，不是网页。</translation>
    </message>
    <message>
      <source>It holds no text.</source>
      <translation>其中没有文本。</translation>
    </message>
    <message>
      <source>It holds no web page.</source>
      <translation>其中没有网页。</translation>
    </message>
    <message>
      <source>It includes or imports {address}, and a stylesheet may read no other file. Put all the templates in one XSLT 1.0 file.</source>
      <translation>它包含或导入了 {address}，而样式表不能读取其他文件。请把所有模板放进一个 XSLT 1.0 文件。</translation>
    </message>
    <message>
      <source>It is a PDF, not a web page.</source>
      <translation>这是 PDF，不是网页。</translation>
    </message>
    <message>
      <source>It is a ZIP inside another archive. Unpack the outer one first.</source>
      <translation>这是另一个压缩包里的 ZIP。请先解压外层。</translation>
    </message>
    <message>
      <source>It is a hidden folder. To read its pages, give it by name.</source>
      <translation>这是隐藏文件夹。要读取其中的页面，请直接指定它。</translation>
    </message>
    <message>
      <source>It is a link to a folder or to another kind of file.</source>
      <translation>这是指向文件夹或其他类型文件的链接。</translation>
    </message>
    <message>
      <source>It is a list of URLs. To fetch them, give the list as a file.</source>
      <translation>这是网址列表。要获取它们，请以文件形式给出该列表。</translation>
    </message>
    <message>
      <source>It is a pager.</source>
      <translation>它是分页导航。</translation>
    </message>
    <message>
      <source>It is an image, not a web page.</source>
      <translation>这是图片，不是网页。</translation>
    </message>
    <message>
      <source>It is an office document, not a web page. Save it as HTML or CSV.</source>
      <translation>这是办公文档，不是网页。请另存为 HTML 或 CSV。</translation>
    </message>
    <message>
      <source>It is blank.</source>
      <translation>页面是空白的。</translation>
    </message>
    <message>
      <source>It is compressed with zstd. Install the backports.zstd package to read it.</source>
      <translation>它使用 zstd 压缩。请安装 backports.zstd 软件包后再读取。</translation>
    </message>
    <message>
      <source>It is cut short, or its other parts are missing.</source>
      <translation>它被截断了，或缺少其他部分。</translation>
    </message>
    <message>
      <source>It is dropped, but it is inside the main text.</source>
      <translation>现已舍弃，但它位于正文之中。</translation>
    </message>
    <message>
      <source>It is dropped, but it is next to the main text.</source>
      <translation>现已舍弃，但它紧邻正文。</translation>
    </message>
    <message>
      <source>It is dropped, but it looks like the main text.</source>
      <translation>现已舍弃，但它的样式与正文相同。</translation>
    </message>
    <message>
      <source>It is dropped, but such text is often wanted.</source>
      <translation>现已舍弃，但这类文字常常需要保留。</translation>
    </message>
    <message>
      <source>It is empty until its scripts run. Collect it with scripts.</source>
      <translation>脚本运行前页面是空的。请启用脚本后再采集。</translation>
    </message>
    <message>
      <source>It is empty.</source>
      <translation>内容为空。</translation>
    </message>
    <message>
      <source>It is in the result that you accepted.</source>
      <translation>它在你接受的结果之中。</translation>
    </message>
    <message>
      <source>It is kept, but it appears on many of the site's pages.</source>
      <translation>现已保留，但该网站的许多页面都有它。</translation>
    </message>
    <message>
      <source>It is kept, but it is at the edge of the main text.</source>
      <translation>现已保留，但它位于正文的开头或结尾。</translation>
    </message>
    <message>
      <source>It is kept, but it is mostly links.</source>
      <translation>现已保留，但它大多是链接。</translation>
    </message>
    <message>
      <source>It is kept, but it looks unlike the main text.</source>
      <translation>现已保留，但它的样式与正文不同。</translation>
    </message>
    <message>
      <source>It is kept, but such text is often unwanted.</source>
      <translation>现已保留，但这类文字常常不需要。</translation>
    </message>
    <message>
      <source>It is kept, but the page hides it.</source>
      <translation>现已保留，但页面隐藏了它。</translation>
    </message>
    <message>
      <source>It is larger than {limit} MB.</source>
      <translation>它超过了 {limit} MB。</translation>
    </message>
    <message>
      <source>It is neither a file nor a folder.</source>
      <translation>它既不是文件，也不是文件夹。</translation>
    </message>
    <message>
      <source>It is no longer held, and has not failed.</source>
      <translation>它已不再暂扣，也没有失败。</translation>
    </message>
    <message>
      <source>It is not allowed to read {address}.</source>
      <translation>不允许它读取 {address}。</translation>
    </message>
    <message>
      <source>It is not an XPath.</source>
      <translation>这不是 XPath。</translation>
    </message>
    <message>
      <source>It is not in the result that you accepted.</source>
      <translation>它不在你接受的结果之中。</translation>
    </message>
    <message>
      <source>It is not where it was marked on the site's other pages.</source>
      <translation>它不在此网站其他页面上标记的位置。</translation>
    </message>
    <message>
      <source>It is outside the main region.</source>
      <translation>它在主区域之外。</translation>
    </message>
    <message>
      <source>It is packed with an unusual method. Unpack the ZIP first.</source>
      <translation>它使用了不常见的压缩方式。请先解压该 ZIP。</translation>
    </message>
    <message>
      <source>It is plain text, not a web page.</source>
      <translation>这是纯文本，不是网页。</translation>
    </message>
    <message>
      <source>It is protected by a password. Unpack the ZIP first.</source>
      <translation>它有密码保护。请先解压该 ZIP。</translation>
    </message>
    <message>
      <source>It is the first of its template.</source>
      <translation>这是该模板的第一个页面。</translation>
    </message>
    <message>
      <source>It is the page that Pagepith is least sure of.</source>
      <translation>这是 Pagepith 最没有把握的页面。</translation>
    </message>
    <message>
      <source>It is the same story as {name}.</source>
      <translation>它与 {name} 是同一篇文章。</translation>
    </message>
    <message>
      <source>It is {kind}, not a web page.</source>
      <translation>这是 {kind}，不是网页。</translation>
    </message>
    <message>
      <source>It lacks most of the stored page's text.</source>
      <translation>它缺少已存页面的大部分文字。</translation>
    </message>
    <message>
      <source>It leads to another site: {url}</source>
      <translation>它指向另一个网站：{url}</translation>
    </message>
    <message>
      <source>It no longer fits its template.</source>
      <translation>它不再符合原来的模板。</translation>
    </message>
    <message>
      <source>It redirects more than {limit} times.</source>
      <translation>重定向超过 {limit} 次。</translation>
    </message>
    <message>
      <source>It redirects to a sign-in page: {url}</source>
      <translation>它重定向到登录页面：{url}</translation>
    </message>
    <message>
      <source>It redirects to another page: {url}</source>
      <translation>它跳转到了另一个页面：{url}</translation>
    </message>
    <message>
      <source>It refers to {address}, and Pagepith does not download schemas. Save that file beside this one, and put its file name in schemaLocation.</source>
      <translation>它引用了 {address}，而 Pagepith 不下载架构。请把该文件保存在此文件旁，并在 schemaLocation 中填入其文件名。</translation>
    </message>
    <message>
      <source>It reverses an earlier rule for {rule}.</source>
      <translation>它推翻了先前针对 {rule} 的规则。</translation>
    </message>
    <message>
      <source>It revisits a page that is stored in another archive.</source>
      <translation>它引用的页面保存在另一个存档中。</translation>
    </message>
    <message>
      <source>It says that the page cannot be shown.</source>
      <translation>它提示页面无法显示。</translation>
    </message>
    <message>
      <source>It seems to hold the files of the page beside it. To read its pages, give it by name.</source>
      <translation>它看起来是旁边那个页面的附属文件。若要读取其中的页面，请单独指定它。</translation>
    </message>
    <message>
      <source>It stays on this site, obeys robots.txt, waits between requests, and adds up to {pages} a run.</source>
      <translation>只在本网站内采集，遵守 robots.txt，请求之间有间隔，每次最多添加 {pages}。</translation>
    </message>
    <message>
      <source>It uses no template.</source>
      <translation>它未使用模板。</translation>
    </message>
    <message>
      <source>It uses {feature}, and Pagepith runs only XSLT 1.0. Rewrite it in 1.0, or export without it and run it on the XML with a processor such as Saxon.</source>
      <translation>它使用了 {feature}，而 Pagepith 只能运行 XSLT 1.0。请用 1.0 改写，或先不用它导出，再用 Saxon 等处理器对 XML 运行它。</translation>
    </message>
    <message>
      <source>It was at {url}</source>
      <translation>原地址是 {url}</translation>
    </message>
    <message>
      <source>It was learned from {pages}.</source>
      <translation>这是从 {pages}学到的。</translation>
    </message>
    <message>
      <source>It was loaded into another page, not opened as one.</source>
      <translation>它是加载到另一个页面中的内容，并非单独打开的页面。</translation>
    </message>
    <message>
      <source>It would drop most of the text of {count} of the {tried} other pages that it was tried on.</source>
      <translation>在试用的另外 {tried} 个页面中，它会舍弃其中 {count} 个的大部分正文。</translation>
    </message>
    <message>
      <source>Its CSS group, {group}, is not the largest in the main region, which is {largest}.</source>
      <translation>它的 CSS 分组 {group} 不是主区域中最大的，最大的是 {largest}。</translation>
    </message>
    <message>
      <source>Its URL is not in the column of the others.</source>
      <translation>它的网址与其他网址不在同一列。</translation>
    </message>
    <message>
      <source>Its compressed data is cut short.</source>
      <translation>它的压缩数据不完整。</translation>
    </message>
    <message>
      <source>Its date cannot be read.</source>
      <translation>它的日期无法识别。</translation>
    </message>
    <message>
      <source>Its date is far from the others of its site.</source>
      <translation>它的日期与该网站的其他页面相差很远。</translation>
    </message>
    <message>
      <source>Its date is in the future.</source>
      <translation>它的日期在未来。</translation>
    </message>
    <message>
      <source>Its file was replaced.</source>
      <translation>它的文件已被替换。</translation>
    </message>
    <message>
      <source>Its style attribute</source>
      <translation>它的 style 属性</translation>
    </message>
    <message>
      <source>Its template is {name}.</source>
      <translation>它的模板是 {name}。</translation>
    </message>
    <message>
      <source>Its text looks garbled.</source>
      <translation>它的正文像是乱码。</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON Lines</source>
      <translation>JSON Lines</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep a part</source>
      <translation>部分保留</translation>
    </message>
    <message>
      <source>Keep a regular expression's match</source>
      <translation>保留正则表达式的匹配内容</translation>
    </message>
    <message>
      <source>Keep at least one column, or follow a link.</source>
      <translation>请至少保留一列，或跟随一个链接。</translation>
    </message>
    <message>
      <source>Keep it</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep largest</source>
      <translation>保留最大组</translation>
    </message>
    <message>
      <source>Keep the column {name}</source>
      <translation>保留列 {name}</translation>
    </message>
    <message>
      <source>Keep the correction to its own page</source>
      <translation>修正仅用于原页面</translation>
    </message>
    <message>
      <source>Keep the page as an exception</source>
      <translation>将该页面作为例外</translation>
    </message>
    <message>
      <source>Keep them</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Keep “{words}” and {count:,} more?</source>
      <translation>保留“{words}”及另外 {count:,} 处吗？</translation>
    </message>
    <message>
      <source>Keep “{words}”?</source>
      <translation>保留“{words}”吗？</translation>
    </message>
    <message>
      <source>Kept although only {chance:.0%} likely to be main content: on this page, leaving it out is the greater risk.</source>
      <translation>虽然是正文的可能性只有 {chance:.0%}，仍予保留：在本页，漏掉它的风险更大。</translation>
    </message>
    <message>
      <source>Kept, as the site's accepted pages keep blocks with {likeness}.</source>
      <translation>已保留：此网站已接受的页面保留了{likeness}的文本块。</translation>
    </message>
    <message>
      <source>Kept, {chance:.0%} likely to be main content, {why}.</source>
      <translation>已保留，是正文的可能性为 {chance:.0%}，{why}。</translation>
    </message>
    <message>
      <source>Kept: a reader can open this part of the main text.</source>
      <translation>已保留：这是读者可以展开的一部分正文。</translation>
    </message>
    <message>
      <source>Kept: another cell in its row of the table is kept.</source>
      <translation>已保留：表格同一行的另一个单元格也已保留。</translation>
    </message>
    <message>
      <source>Kept: it belongs to a table that is kept.</source>
      <translation>保留：它属于一个已保留的表格。</translation>
    </message>
    <message>
      <source>Kept: it introduces the main text.</source>
      <translation>保留：它是正文的引言。</translation>
    </message>
    <message>
      <source>Kept: it is a cell of a kept row.</source>
      <translation>保留：它是已保留的行中的单元格。</translation>
    </message>
    <message>
      <source>Kept: it is a file attached to the main text.</source>
      <translation>已保留：它是正文的附件。</translation>
    </message>
    <message>
      <source>Kept: it is an entry of a list that is kept.</source>
      <translation>保留：它是一个已保留列表中的一项。</translation>
    </message>
    <message>
      <source>Kept: it is between two parts of the main text.</source>
      <translation>已保留：它位于两部分正文之间，缺了它正文就不连贯。</translation>
    </message>
    <message>
      <source>Kept: it is in the last section of the main text.</source>
      <translation>已保留：它在正文的最后一节中。</translation>
    </message>
    <message>
      <source>Kept: it is the caption of a kept picture.</source>
      <translation>已保留：它是所保留图片的图注。</translation>
    </message>
    <message>
      <source>Kept: it is within the main text.</source>
      <translation>已保留：它位于正文之中。</translation>
    </message>
    <message>
      <source>Kept: the main text refers to this note.</source>
      <translation>已保留：正文引用了这条注释。</translation>
    </message>
    <message>
      <source>Kept: the page has this story only in its data, for a script to show.</source>
      <translation>已保留：这篇文章只存在于页面的数据中，供脚本显示。</translation>
    </message>
    <message>
      <source>Kept: {name}</source>
      <translation>已保留：{name}</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Key node</source>
      <translation>关键节点</translation>
    </message>
    <message>
      <source>Key nodes</source>
      <translation>关键节点</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Kind of rule</source>
      <translation>规则类型</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>标注</translation>
    </message>
    <message>
      <source>Label each block in which the pattern finds anything</source>
      <translation>标注所有含匹配内容的文本块</translation>
    </message>
    <message>
      <source>Label the selection</source>
      <translation>标注所选内容</translation>
    </message>
    <message>
      <source>Label “{words}” as “{name}”?</source>
      <translation>将“{words}”标注为“{name}”吗？</translation>
    </message>
    <message>
      <source>Label: {name}</source>
      <translation>标注：{name}</translation>
    </message>
    <message>
      <source>Label…</source>
      <translation>标注…</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Last line</source>
      <translation>末行</translation>
    </message>
    <message>
      <source>Learn templates</source>
      <translation>学习模板</translation>
    </message>
    <message>
      <source>Learned</source>
      <translation>学习所得</translation>
    </message>
    <message>
      <source>Learned from its pages</source>
      <translation>从页面中学习</translation>
    </message>
    <message>
      <source>Learned patterns that quote your pages were left out: {count:,}. Pin one to share it.</source>
      <translation>有 {count:,} 条学到的模式引用了页面文字，因此未导出。固定后即可分享。</translation>
    </message>
    <message>
      <source>Learning templates</source>
      <translation>正在学习模板</translation>
    </message>
    <message>
      <source>Leave them out</source>
      <translation>不保留</translation>
    </message>
    <message>
      <source>Leave unchanged</source>
      <translation>保持不变</translation>
    </message>
    <message>
      <source>Left out of the text: this is the headline, which is given as the title.</source>
      <translation>未计入正文：这是大标题，已作为标题给出。</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>许可协议</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Line height</source>
      <translation>行高</translation>
    </message>
    <message>
      <source>Line of text</source>
      <translation>一行文本</translation>
    </message>
    <message>
      <source>Line {number} of the cookie file is not a cookie. Export the cookies in Netscape format, which has tabs between its columns.</source>
      <translation>Cookie 文件的第 {number} 行不是 Cookie。请以 Netscape 格式导出，其各列以制表符分隔。</translation>
    </message>
    <message>
      <source>Line {number}, {line}: {cause}</source>
      <translation>第 {number} 行，{line}：{cause}</translation>
    </message>
    <message>
      <source>Lines that are kept on many of a site's pages</source>
      <translation>在同一网站的许多页面上都被保留的行</translation>
    </message>
    <message>
      <source>Link to follow</source>
      <translation>要跟随的链接</translation>
    </message>
    <message>
      <source>Link: {address}</source>
      <translation>链接：{address}</translation>
    </message>
    <message>
      <source>Links</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>Links not followed: {count:,}.</source>
      <translation>未跟随的链接：{count:,} 个。</translation>
    </message>
    <message>
      <source>List item</source>
      <translation>列表项</translation>
    </message>
    <message>
      <source>List page {number}</source>
      <translation>列表第 {number} 页</translation>
    </message>
    <message>
      <source>List {number}: {count:,} rows</source>
      <translation>列表 {number}：{count:,} 行</translation>
    </message>
    <message>
      <source>Look at the odd pages, and make a spot check.</source>
      <translation>查看异常页面，并进行抽查。</translation>
    </message>
    <message>
      <source>Look first…</source>
      <translation>先查看…</translation>
    </message>
    <message>
      <source>Look it over</source>
      <translation>请通读一遍</translation>
    </message>
    <message>
      <source>MMTD</source>
      <translation>MMTD</translation>
    </message>
    <message>
      <source>MMTD attribute</source>
      <translation>MMTD 属性</translation>
    </message>
    <message>
      <source>MMTD measures only nodes that hold text.</source>
      <translation>MMTD 只度量含有文本的节点。</translation>
    </message>
    <message>
      <source>MMTD values against their bounds</source>
      <translation>MMTD 各项数值及其界限</translation>
    </message>
    <message>
      <source>Main region</source>
      <translation>主区域</translation>
    </message>
    <message>
      <source>Make a template rule</source>
      <translation>创建模板规则</translation>
    </message>
    <message>
      <source>Make it a rule, which holds whatever is learned later</source>
      <translation>将它设为规则，无论以后学到什么都有效</translation>
    </message>
    <message>
      <source>Manage</source>
      <translation>管理</translation>
    </message>
    <message>
      <source>Many other pages have the same doubts.</source>
      <translation>它的疑点在其他页面中最常见。</translation>
    </message>
    <message>
      <source>Many values</source>
      <translation>多个值</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>标记</translation>
    </message>
    <message>
      <source>Mark a record</source>
      <translation>标记记录</translation>
    </message>
    <message>
      <source>Mark as &amp;gone</source>
      <translation>标为已撤下(&amp;G)</translation>
    </message>
    <message>
      <source>Mark as a field</source>
      <translation>标记为字段</translation>
    </message>
    <message>
      <source>Mark as a field…</source>
      <translation>标记为字段…</translation>
    </message>
    <message>
      <source>Mark as a record</source>
      <translation>标记为记录</translation>
    </message>
    <message>
      <source>Mark the link as “follow”</source>
      <translation>将链接标记为“跟进”</translation>
    </message>
    <message>
      <source>Mark the link as “next”</source>
      <translation>将链接标记为“下一页”</translation>
    </message>
    <message>
      <source>Mark {name}</source>
      <translation>标记 {name}</translation>
    </message>
    <message>
      <source>Mark {name} as a field first. Then it can have a type and steps.</source>
      <translation>请先将 {name} 标记为字段，然后才能设置类型和步骤。</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Matches here: {count:,}. Counting the pages that it matches…</source>
      <translation>本页匹配：{count:,}。正在统计匹配的页面…</translation>
    </message>
    <message>
      <source>Matches here: {count:,}. Pages that it matches: {pages}.</source>
      <translation>本页匹配：{count:,}。匹配的页面：{pages}。</translation>
    </message>
    <message>
      <source>Matches in this page</source>
      <translation>本页的匹配项</translation>
    </message>
    <message>
      <source>Mean branch count</source>
      <translation>平均分支数</translation>
    </message>
    <message>
      <source>Mend words</source>
      <translation>修改文字</translation>
    </message>
    <message>
      <source>Mend words that are all in one block.</source>
      <translation>要修改的文字须在同一个文本块内。</translation>
    </message>
    <message>
      <source>Mend words…</source>
      <translation>修改文字…</translation>
    </message>
    <message>
      <source>Mended to “{text}”</source>
      <translation>改为“{text}”</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Merge templates</source>
      <translation>合并模板</translation>
    </message>
    <message>
      <source>Merge with…</source>
      <translation>合并其他模板…</translation>
    </message>
    <message>
      <source>Messages</source>
      <translation>消息</translation>
    </message>
    <message>
      <source>Messages and actions</source>
      <translation>消息和操作</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Money</source>
      <translation>金额</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <source>More actions for the selection</source>
      <translation>所选内容的更多操作</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>移动</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move pages</source>
      <translation>移动页面</translation>
    </message>
    <message>
      <source>Move the selected pages to…</source>
      <translation>将所选页面移到…</translation>
    </message>
    <message>
      <source>Move to another template</source>
      <translation>移到其他模板</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Move {pages} to:</source>
      <translation>将 {pages}移到：</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>已迁移</translation>
    </message>
    <message>
      <source>Moved: {count:,}.</source>
      <translation>已迁移：{count:,} 个。</translation>
    </message>
    <message>
      <source>Multiplied, as the table says</source>
      <translation>按表格所注的单位换算</translation>
    </message>
    <message>
      <source>My notes and tags</source>
      <translation>我的备注和标签</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of the column {name}</source>
      <translation>列 {name} 的名称</translation>
    </message>
    <message>
      <source>Name {name} after its site, such as example.com.txt.</source>
      <translation>请用网站名为 {name} 命名，例如 example.com.txt。</translation>
    </message>
    <message>
      <source>Name:</source>
      <translation>名称：</translation>
    </message>
    <message>
      <source>Names of fields, roles and labels</source>
      <translation>字段、角色和标注的名称</translation>
    </message>
    <message>
      <source>Namespace</source>
      <translation>命名空间</translation>
    </message>
    <message>
      <source>Narrow</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Narrow the selection</source>
      <translation>缩小选择范围</translation>
    </message>
    <message>
      <source>New</source>
      <translation>未审核</translation>
    </message>
    <message>
      <source>New name:</source>
      <translation>新名称：</translation>
    </message>
    <message>
      <source>New pages get this template only at these URLs. * stands for anything. Separate patterns with spaces, or leave this empty to use the learned ones.</source>
      <translation>只有这些网址下的新页面才使用此模板。* 代表任意内容。多个模式用空格分隔；留空则使用学到的模式。</translation>
    </message>
    <message>
      <source>New project</source>
      <translation>新建项目</translation>
    </message>
    <message>
      <source>New project…</source>
      <translation>新建项目…</translation>
    </message>
    <message>
      <source>Next changed page</source>
      <translation>下一个有变化的页面</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <source>Next page to review</source>
      <translation>下一个待审核页面</translation>
    </message>
    <message>
      <source>Next workspace</source>
      <translation>下一个工作区</translation>
    </message>
    <message>
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <source>No address</source>
      <translation>无网址</translation>
    </message>
    <message>
      <source>No author was found.</source>
      <translation>未找到作者。</translation>
    </message>
    <message>
      <source>No date was found.</source>
      <translation>未找到日期。</translation>
    </message>
    <message>
      <source>No key</source>
      <translation>无快捷键</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>不标注</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>无匹配</translation>
    </message>
    <message>
      <source>No other page changes.</source>
      <translation>其他页面没有变化。</translation>
    </message>
    <message>
      <source>No other page is waiting for review.</source>
      <translation>没有其他待审核的页面了。</translation>
    </message>
    <message>
      <source>No page has been removed. Remove a page first, then erase it.</source>
      <translation>没有已移除的页面。请先移除页面，再彻底删除。</translation>
    </message>
    <message>
      <source>No page matches.</source>
      <translation>没有符合条件的页面。</translation>
    </message>
    <message>
      <source>No page would change.</source>
      <translation>不会有页面改变。</translation>
    </message>
    <message>
      <source>No question is left, but Pagepith is not sure of the rest. Look it over, and press A.</source>
      <translation>疑点已处理完，但 Pagepith 对其余内容没有把握。请通读一遍，然后按 A。</translation>
    </message>
    <message>
      <source>No question is left. Press A to accept the page.</source>
      <translation>疑点已处理完。按 A 接受此页面。</translation>
    </message>
    <message>
      <source>No reply is held for it.</source>
      <translation>它没有暂扣的响应。</translation>
    </message>
    <message>
      <source>No rule conflicts with an accepted page.</source>
      <translation>没有规则与已接受的页面冲突。</translation>
    </message>
    <message>
      <source>No rule styles it.</source>
      <translation>没有样式规则作用于它。</translation>
    </message>
    <message>
      <source>No stylesheets: only the markup styles this page.</source>
      <translation>没有样式表：此页面的样式仅由标记决定。</translation>
    </message>
    <message>
      <source>No template</source>
      <translation>无模板</translation>
    </message>
    <message>
      <source>No template has a field named {name}.</source>
      <translation>没有任何模板含有名为 {name} 的字段。</translation>
    </message>
    <message>
      <source>No text is kept. Select what belongs to the document and keep it, or remove the page.</source>
      <translation>没有保留任何文字。请选中并保留属于文档的内容，或移除此页面。</translation>
    </message>
    <message>
      <source>No title was found.</source>
      <translation>未找到标题。</translation>
    </message>
    <message>
      <source>Node</source>
      <translation>节点</translation>
    </message>
    <message>
      <source>None was found on this page.</source>
      <translation>本页中未找到。</translation>
    </message>
    <message>
      <source>None: the first page alone</source>
      <translation>无：只采集第一页</translation>
    </message>
    <message>
      <source>None: the rows alone</source>
      <translation>无：只采集各行</translation>
    </message>
    <message>
      <source>None: this page is a document</source>
      <translation>无：本页就是文档</translation>
    </message>
    <message>
      <source>Not followed</source>
      <translation>未跟随</translation>
    </message>
    <message>
      <source>Not labelled: {name}</source>
      <translation>不标注：{name}</translation>
    </message>
    <message>
      <source>Not read, or unlike the other rows: {text}</source>
      <translation>无法识别，或与其他行不同：{text}</translation>
    </message>
    <message>
      <source>Not read: {count:,} of {total:,}.</source>
      <translation>共 {total:,} 个，其中 {count:,} 个无法识别。</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>提示框</translation>
    </message>
    <message>
      <source>Note, tags, address and language…</source>
      <translation>备注、标签、网址和语言…</translation>
    </message>
    <message>
      <source>Notes and tags are exported only if you ask for them.</source>
      <translation>备注和标签仅在您要求时才会导出。</translation>
    </message>
    <message>
      <source>Nothing can be inside an attribute.</source>
      <translation>属性之内不能再有其他节点。</translation>
    </message>
    <message>
      <source>Nothing has been corrected yet.</source>
      <translation>还没有任何修正。</translation>
    </message>
    <message>
      <source>Nothing has changed, so the file still holds the last delivery.</source>
      <translation>没有任何变化，因此文件中仍是上次交付的内容。</translation>
    </message>
    <message>
      <source>Nothing in the page is at {xpath}.</source>
      <translation>页面中 {xpath} 处没有内容。</translation>
    </message>
    <message>
      <source>Nothing is kept. Select some text in the page, and press I to keep it.</source>
      <translation>没有保留任何内容。请在页面中选中文字，按 I 保留。</translation>
    </message>
    <message>
      <source>Nothing is new, changed, gone or wrong.</source>
      <translation>没有新增、变化、撤下或出错的内容。</translation>
    </message>
    <message>
      <source>Nothing is selected</source>
      <translation>未选择任何内容</translation>
    </message>
    <message>
      <source>Nothing was found. Select one row in the page, then Mark as a record.</source>
      <translation>未找到任何内容。请在页面中选中一行，再点“标记为记录”。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>Numbers written as text, since Excel cannot hold them whole: {count:,}. Sums leave them out.</source>
      <translation>因 Excel 无法完整保存而写成文本的数字：{count:,}。求和时不会计入它们。</translation>
    </message>
    <message>
      <source>Odd</source>
      <translation>异常</translation>
    </message>
    <message>
      <source>One URL on each line:</source>
      <translation>每行一个网址：</translation>
    </message>
    <message>
      <source>One file</source>
      <translation>单个文件</translation>
    </message>
    <message>
      <source>One file for each page</source>
      <translation>每个页面一个文件</translation>
    </message>
    <message>
      <source>Only a heading has a level, which is a number from 1 to 6.</source>
      <translation>只有标题才有级别，级别为 1 至 6。</translation>
    </message>
    <message>
      <source>Only a part of this page was saved or sent. Fetch or save it again.</source>
      <translation>此页面只保存或传送了一部分。请重新获取或保存。</translation>
    </message>
    <message>
      <source>Only accepted</source>
      <translation>仅已接受的</translation>
    </message>
    <message>
      <source>Only its row in the list was collected. {cause}</source>
      <translation>只采集到了它在列表中的那一行。{cause}</translation>
    </message>
    <message>
      <source>Only its text</source>
      <translation>仅保留文字</translation>
    </message>
    <message>
      <source>Only new or changed</source>
      <translation>仅新增或有变化的</translation>
    </message>
    <message>
      <source>Only those with these words</source>
      <translation>仅含有这些词的页面</translation>
    </message>
    <message>
      <source>Open a mapping file…</source>
      <translation>打开映射文件…</translation>
    </message>
    <message>
      <source>Open in Review</source>
      <translation>在“审核”中打开</translation>
    </message>
    <message>
      <source>Open project</source>
      <translation>打开项目</translation>
    </message>
    <message>
      <source>Open project…</source>
      <translation>打开项目…</translation>
    </message>
    <message>
      <source>Open this page</source>
      <translation>打开此页面</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>可选</translation>
    </message>
    <message>
      <source>Optional. It ties the page to its site's templates.</source>
      <translation>可选。用于将页面与所属网站的模板关联。</translation>
    </message>
    <message>
      <source>Optional: a regular expression</source>
      <translation>可选：正则表达式</translation>
    </message>
    <message>
      <source>Optional: transform with it</source>
      <translation>可选：用它进行转换</translation>
    </message>
    <message>
      <source>Optional: validate against it</source>
      <translation>可选：用它进行验证</translation>
    </message>
    <message>
      <source>Options of the list</source>
      <translation>列表选项</translation>
    </message>
    <message>
      <source>Options of the page</source>
      <translation>页面选项</translation>
    </message>
    <message>
      <source>Options of the tree</source>
      <translation>标签树选项</translation>
    </message>
    <message>
      <source>Or drop files here: saved pages, folders, MHTML, WARC, HAR, web archives, ZIP or a list of URLs.</source>
      <translation>也可以把文件拖到这里：保存的网页、文件夹、MHTML、WARC、HAR、网页归档、ZIP 或网址列表。</translation>
    </message>
    <message>
      <source>Other addresses give the same page.</source>
      <translation>其他地址返回了同一个页面。</translation>
    </message>
    <message>
      <source>Outside the main region.</source>
      <translation>在主区域之外。</translation>
    </message>
    <message>
      <source>Outside the node with the highest truth degree, {degree:.1f}.</source>
      <translation>在真值程度最高（{degree:.1f}）的节点之外。</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Page limit</source>
      <translation>页数上限</translation>
    </message>
    <message>
      <source>Page {number}</source>
      <translation>页面 {number}</translation>
    </message>
    <message>
      <source>Page {number} is not in the spot check.</source>
      <translation>页面 {number} 不在此次抽查中。</translation>
    </message>
    <message>
      <source>Pagepith did not mark it, but it is partly like your examples.</source>
      <translation>尚未这样标记，但它与您的示例部分相似。</translation>
    </message>
    <message>
      <source>Pagepith does not write {suffix} files. Give the output another suffix.</source>
      <translation>Pagepith 不能写出 {suffix} 文件。请为输出换一个扩展名。</translation>
    </message>
    <message>
      <source>Pagepith had an internal error: {error}</source>
      <translation>Pagepith 在此处出错：{error}</translation>
    </message>
    <message>
      <source>Pagepith had an internal error: {error}. Your earlier work is saved.</source>
      <translation>Pagepith 在此处出错：{error}。你之前的工作已保存。</translation>
    </message>
    <message>
      <source>Pagepith has no use for it.</source>
      <translation>Pagepith 用不到它。</translation>
    </message>
    <message>
      <source>Pagepith is still comparing the pages, so more may turn out to be odd.</source>
      <translation>Pagepith 仍在比较页面，可能还会发现异常。</translation>
    </message>
    <message>
      <source>Pagepith marked it, but it is only partly like your examples.</source>
      <translation>已这样标记，但它只与您的示例部分相似。</translation>
    </message>
    <message>
      <source>Pagepith will follow this link in every row.</source>
      <translation>Pagepith 将在每一行中跟随这个链接。</translation>
    </message>
    <message>
      <source>Pagepith will use this to go to the next page.</source>
      <translation>Pagepith 将通过它转到下一页。</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <source>Pages left out until all parts of their document are accepted: {count:,}.</source>
      <translation>有 {count:,} 个页面暂未包含，需等所属文档的各部分都被接受。</translation>
    </message>
    <message>
      <source>Pages not reviewed: {count:,} of {total:,}.</source>
      <translation>共 {total:,} 个页面，其中 {count:,} 个未审核。</translation>
    </message>
    <message>
      <source>Pages that are accepted this way keep their corrections but teach their template nothing, and return to the queue if a later correction would change them. Pages with a notice, such as garbled ones, are left for you to look at.</source>
      <translation>以这种方式接受的页面会保留其修正，但不会用于训练模板；若之后的修正会改变它们，它们将回到队列。带有提示的页面（如乱码）会留给你查看。</translation>
    </message>
    <message>
      <source>Pages that wait: {count:,}.</source>
      <translation>等待中的页面：{count:,} 个。</translation>
    </message>
    <message>
      <source>Pages that would change</source>
      <translation>将会改变的页面</translation>
    </message>
    <message>
      <source>Pages that would change: {count:,}</source>
      <translation>将会改变的页面：{count:,}</translation>
    </message>
    <message>
      <source>Pages with an open conflict: {count:,}. They stay as accepted.</source>
      <translation>有 {count:,} 个页面的冲突尚未解决，它们保持接受时的结果。</translation>
    </message>
    <message>
      <source>Pages, archives and lists</source>
      <translation>网页、存档和列表</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Part of the mapping</source>
      <translation>映射的组成部分</translation>
    </message>
    <message>
      <source>Part or label</source>
      <translation>正文部分或标注</translation>
    </message>
    <message>
      <source>Partly kept: {name}</source>
      <translation>部分保留：{name}</translation>
    </message>
    <message>
      <source>Parts of the template</source>
      <translation>模板的组成部分</translation>
    </message>
    <message>
      <source>Passed over</source>
      <translation>未采用的内容</translation>
    </message>
    <message>
      <source>Passed over: {count:,}</source>
      <translation>未采用：{count:,}</translation>
    </message>
    <message>
      <source>Paste HTML</source>
      <translation>粘贴 HTML</translation>
    </message>
    <message>
      <source>Paste HTML…</source>
      <translation>粘贴 HTML…</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>模式</translation>
    </message>
    <message>
      <source>Pause collecting</source>
      <translation>暂停采集</translation>
    </message>
    <message>
      <source>Pictures and captions</source>
      <translation>图片和图注</translation>
    </message>
    <message>
      <source>Pin</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>纯文本</translation>
    </message>
    <message>
      <source>Plan a collection</source>
      <translation>制定采集计划</translation>
    </message>
    <message>
      <source>Prefixes</source>
      <translation>前缀</translation>
    </message>
    <message>
      <source>Press Load more</source>
      <translation>点击“加载更多”</translation>
    </message>
    <message>
      <source>Press {key} to bring back “{pane}”.</source>
      <translation>按 {key} 可重新显示“{pane}”。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Projects that you open will be listed here.</source>
      <translation>打开过的项目会列在这里。</translation>
    </message>
    <message>
      <source>Publisher</source>
      <translation>出版者</translation>
    </message>
    <message>
      <source>Put it in an element that repeats for each page or record.</source>
      <translation>请把它放在按每个页面或每条记录重复的元素中。</translation>
    </message>
    <message>
      <source>PySide6 is not installed.</source>
      <translation>未安装 PySide6。</translation>
    </message>
    <message>
      <source>Qt cannot load: {cause}</source>
      <translation>无法加载 Qt：{cause}</translation>
    </message>
    <message>
      <source>Qt needs system libraries that are missing: {names}.</source>
      <translation>缺少 Qt 所需的系统库：{names}。</translation>
    </message>
    <message>
      <source>Questions left: {count:,}.</source>
      <translation>剩余疑点：{count:,}。</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <source>Quotation</source>
      <translation>引文</translation>
    </message>
    <message>
      <source>Range of branch counts</source>
      <translation>分支数极差</translation>
    </message>
    <message>
      <source>Read as {used}, the text has “{damage}”. Try another encoding.</source>
      <translation>按 {used} 读取时，文本中出现“{damage}”。请尝试其他编码。</translation>
    </message>
    <message>
      <source>Reading the first page</source>
      <translation>正在读取第一页</translation>
    </message>
    <message>
      <source>Reading the first page…</source>
      <translation>正在读取第一页…</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近的项目</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Records marked: {count:,}. Now click a value in one and press F.</source>
      <translation>已标记 {count:,} 条记录。现在点击其中一条里的某个值，再按 F。</translation>
    </message>
    <message>
      <source>Recurring lines</source>
      <translation>重复出现的行</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo: {action}</source>
      <translation>重做：{action}</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove from the project</source>
      <translation>从项目中移除</translation>
    </message>
    <message>
      <source>Remove label</source>
      <translation>去除标注</translation>
    </message>
    <message>
      <source>Remove page</source>
      <translation>移除页面</translation>
    </message>
    <message>
      <source>Remove rule</source>
      <translation>移除规则</translation>
    </message>
    <message>
      <source>Remove the rule</source>
      <translation>移除该规则</translation>
    </message>
    <message>
      <source>Remove this collection? Its documents stay. Its plan, its reports, its list pages and the rows that have no document are erased, and this cannot be undone.</source>
      <translation>删除这个采集任务吗？其文档会保留。其计划、报告、列表页以及没有文档的行将被彻底清除，且无法撤销。</translation>
    </message>
    <message>
      <source>Remove {count} pages</source>
      <translation>移除 {count} 个页面</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>移除 {name}</translation>
    </message>
    <message>
      <source>Removed {pages}.</source>
      <translation>已移除 {pages}。</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename column</source>
      <translation>重命名列</translation>
    </message>
    <message>
      <source>Rename field</source>
      <translation>重命名字段</translation>
    </message>
    <message>
      <source>Rename template</source>
      <translation>重命名模板</translation>
    </message>
    <message>
      <source>Rename the label</source>
      <translation>重命名标注</translation>
    </message>
    <message>
      <source>Rename the label {name}</source>
      <translation>重命名标注 {name}</translation>
    </message>
    <message>
      <source>Rename {name}</source>
      <translation>重命名 {name}</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Rendered page</source>
      <translation>渲染后的页面</translation>
    </message>
    <message>
      <source>Repair template</source>
      <translation>修复模板</translation>
    </message>
    <message>
      <source>Repair…</source>
      <translation>修复…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace a regular expression</source>
      <translation>按正则表达式替换</translation>
    </message>
    <message>
      <source>Replace it with a new one</source>
      <translation>改为新的抽查</translation>
    </message>
    <message>
      <source>Replace text</source>
      <translation>替换文本</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message>
      <source>Replies held for you to judge: {count:,}.</source>
      <translation>等你判断的暂扣响应：{count:,} 个。</translation>
    </message>
    <message>
      <source>Report of the collection</source>
      <translation>采集报告</translation>
    </message>
    <message>
      <source>Report of the collection…</source>
      <translation>采集报告…</translation>
    </message>
    <message>
      <source>Reset the layout</source>
      <translation>重置布局</translation>
    </message>
    <message>
      <source>Restore the original</source>
      <translation>恢复原文</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Result as XML</source>
      <translation>XML 结果</translation>
    </message>
    <message>
      <source>Result as text</source>
      <translation>文本结果</translation>
    </message>
    <message>
      <source>Result, or the page again</source>
      <translation>显示结果，或回到页面</translation>
    </message>
    <message>
      <source>Resume collecting</source>
      <translation>继续采集</translation>
    </message>
    <message>
      <source>Return to the queue</source>
      <translation>退回队列</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>审核</translation>
    </message>
    <message>
      <source>Right-click the link of one row and mark it as “follow”, or the next page's as “next”.</source>
      <translation>右键点击某一行的链接并标记为“跟进”，或将下一页的链接标记为“下一页”。</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Role: {role}</source>
      <translation>角色：{role}</translation>
    </message>
    <message>
      <source>Roll back</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Roll back template</source>
      <translation>回退模板</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Rows with no document, left out with their list pages: {count:,}.</source>
      <translation>没有文档、随列表页一起被略去的行：{count:,} 行。</translation>
    </message>
    <message>
      <source>Rows {first:,} to {last:,}</source>
      <translation>第 {first:,} 至 {last:,} 行</translation>
    </message>
    <message>
      <source>Rows: {count:,} of {total:,}</source>
      <translation>行数：{count:,}/{total:,}</translation>
    </message>
    <message>
      <source>Rows: {delivered:,} of the {seen:,} that were listed. List pages: {pages:,}. Files: {files:,}.</source>
      <translation>行：列出 {seen:,} 行，已得 {delivered:,} 行。列表页：{pages:,} 个。文件：{files:,} 个。</translation>
    </message>
    <message>
      <source>Rows: {delivered:,} of the {stated:,} that the site states. List pages: {pages:,}. Files: {files:,}.</source>
      <translation>行：网站称有 {stated:,} 行，已得 {delivered:,} 行。列表页：{pages:,} 个。文件：{files:,} 个。</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rule that it made</source>
      <translation>生成的规则</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <source>Run the pages' sc&amp;ripts (slower)</source>
      <translation>运行页面的脚本（较慢）(&amp;R)</translation>
    </message>
    <message>
      <source>Run: {command}</source>
      <translation>请运行：{command}</translation>
    </message>
    <message>
      <source>Same network</source>
      <translation>相同子网络</translation>
    </message>
    <message>
      <source>Same node</source>
      <translation>相同节点</translation>
    </message>
    <message>
      <source>Same text</source>
      <translation>相同文本</translation>
    </message>
    <message>
      <source>Sample size</source>
      <translation>样本数</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save project as</source>
      <translation>项目另存为</translation>
    </message>
    <message>
      <source>Save project as…</source>
      <translation>项目另存为…</translation>
    </message>
    <message>
      <source>Save these choices…</source>
      <translation>保存这些选项…</translation>
    </message>
    <message>
      <source>Save to</source>
      <translation>保存到</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>已保存</translation>
    </message>
    <message>
      <source>Saved export</source>
      <translation>导出方案</translation>
    </message>
    <message>
      <source>Saved to {path}.</source>
      <translation>已保存到 {path}。</translation>
    </message>
    <message>
      <source>Say what the step is to find.</source>
      <translation>请填写此步骤要查找的内容。</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>倍数</translation>
    </message>
    <message>
      <source>Scripts build this page, and they do not run here.</source>
      <translation>此页面由脚本生成，而这里不运行脚本。</translation>
    </message>
    <message>
      <source>Scroll down</source>
      <translation>向下滚动</translation>
    </message>
    <message>
      <source>Scroll to the main text</source>
      <translation>滚动到正文</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search all pages</source>
      <translation>搜索全部页面</translation>
    </message>
    <message>
      <source>Search words, "a phrase" or /a pattern/</source>
      <translation>搜索词语、"短语" 或 /正则表达式/</translation>
    </message>
    <message>
      <source>Select a group or a node.</source>
      <translation>请选择一个分组或节点。</translation>
    </message>
    <message>
      <source>Select any text to keep or drop it. Press A when the page is right.</source>
      <translation>选中任意文字即可保留或舍弃。页面无误后按 A。</translation>
    </message>
    <message>
      <source>Select kept words in one block to mend them.</source>
      <translation>请先在一个文本块中选择已保留的文字，再修改。</translation>
    </message>
    <message>
      <source>Select nothing</source>
      <translation>取消选择</translation>
    </message>
    <message>
      <source>Select the block before</source>
      <translation>选择上一个文本块</translation>
    </message>
    <message>
      <source>Select the next block</source>
      <translation>选择下一个文本块</translation>
    </message>
    <message>
      <source>Select the next question</source>
      <translation>选择下一个疑点</translation>
    </message>
    <message>
      <source>Select the pages that should have a template of their own.</source>
      <translation>请选择应当单独使用一个模板的页面。</translation>
    </message>
    <message>
      <source>Selected in Pages</source>
      <translation>在“页面”中选中的</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Set as the main region</source>
      <translation>设为主区域</translation>
    </message>
    <message>
      <source>Set encoding</source>
      <translation>设置编码</translation>
    </message>
    <message>
      <source>Set main region</source>
      <translation>设置主区域</translation>
    </message>
    <message>
      <source>Set role</source>
      <translation>设置角色</translation>
    </message>
    <message>
      <source>Set site</source>
      <translation>设置网站</translation>
    </message>
    <message>
      <source>Set site…</source>
      <translation>设置网站…</translation>
    </message>
    <message>
      <source>Set {name}</source>
      <translation>设置 {name}</translation>
    </message>
    <message>
      <source>Settle conflict</source>
      <translation>解决冲突</translation>
    </message>
    <message>
      <source>Settle conflicts…</source>
      <translation>解决冲突…</translation>
    </message>
    <message>
      <source>Should this correction hold for the other pages too?</source>
      <translation>此修正也要用于其他页面吗？</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <source>Show a page without it</source>
      <translation>显示缺少它的页面</translation>
    </message>
    <message>
      <source>Show at least one column, and give each a name of its own.</source>
      <translation>请至少显示一列，且各列的名称不能重复。</translation>
    </message>
    <message>
      <source>Show inline elements too</source>
      <translation>同时显示行内元素</translation>
    </message>
    <message>
      <source>Show it</source>
      <translation>查看</translation>
    </message>
    <message>
      <source>Show length and truth degree</source>
      <translation>显示长度和真值程度</translation>
    </message>
    <message>
      <source>Show the first and last lines</source>
      <translation>显示首行和末行</translation>
    </message>
    <message>
      <source>Show the table</source>
      <translation>查看表格</translation>
    </message>
    <message>
      <source>Show what changed…</source>
      <translation>显示变化…</translation>
    </message>
    <message>
      <source>Show “{pane}”</source>
      <translation>显示“{pane}”</translation>
    </message>
    <message>
      <source>Show, rename and order columns…</source>
      <translation>显示、重命名和排列各列…</translation>
    </message>
    <message>
      <source>Sign in to the site. Its cookies are kept only until Pagepith closes.</source>
      <translation>请登录该网站。其 Cookie 只保留到 Pagepith 关闭为止。</translation>
    </message>
    <message>
      <source>Sign in, in the browser that opens.</source>
      <translation>在打开的浏览器中登录。</translation>
    </message>
    <message>
      <source>Sign in, or load what you need. Then capture the page.</source>
      <translation>请登录或加载所需内容，然后捕获页面。</translation>
    </message>
    <message>
      <source>Similar children</source>
      <translation>相似子节点</translation>
    </message>
    <message>
      <source>Site: {name}</source>
      <translation>网站：{name}</translation>
    </message>
    <message>
      <source>Sites</source>
      <translation>网站</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>字号</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>So far you judged {judged} of {size} pages, and found {right} correct.</source>
      <translation>{size} 个页面中你已判定 {judged} 个，其中 {right} 个正确。</translation>
    </message>
    <message>
      <source>Some bytes of the page cannot be read as {used}. Set another encoding, or collect it again.</source>
      <translation>页面中有些字节无法按 {used} 读取。请设置其他编码，或重新采集。</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>升序排序</translation>
    </message>
    <message>
      <source>Sort by</source>
      <translation>排序方式</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降序排序</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <source>Split template</source>
      <translation>拆分模板</translation>
    </message>
    <message>
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <source>Spot check</source>
      <translation>抽查</translation>
    </message>
    <message>
      <source>Spot check {number}, drawn from {count} pages.</source>
      <translation>第 {number} 次抽查，从 {count} 个页面中抽取。</translation>
    </message>
    <message>
      <source>Spot check: correct</source>
      <translation>抽查：正确</translation>
    </message>
    <message>
      <source>Spot check: is this page's result correct as it stands?</source>
      <translation>抽查：此页面当前的结果正确吗？</translation>
    </message>
    <message>
      <source>Spot check: wrong</source>
      <translation>抽查：有误</translation>
    </message>
    <message>
      <source>Spot check…</source>
      <translation>抽查…</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start a rule of the template from this selector</source>
      <translation>以此选择器为基础新建模板规则</translation>
    </message>
    <message>
      <source>Start every path of the mapping with the same root element.</source>
      <translation>映射中的每条路径都必须以同一个根元素开头。</translation>
    </message>
    <message>
      <source>Start from a selector for what is selected in the page</source>
      <translation>以页面中所选内容的选择器为起点</translation>
    </message>
    <message>
      <source>Start it from a desktop session, or connect with ssh -X. The pagepith command needs no display.</source>
      <translation>请在桌面环境中启动，或用 ssh -X 连接。pagepith 命令不需要图形界面。</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <source>Stopped. The pages that were added so far stay in the project.</source>
      <translation>已停止。已经添加的页面仍保留在项目中。</translation>
    </message>
    <message>
      <source>Style rules</source>
      <translation>样式规则</translation>
    </message>
    <message>
      <source>Subtrees</source>
      <translation>子树数</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>建议</translation>
    </message>
    <message>
      <source>Suggested fields</source>
      <translation>建议的字段</translation>
    </message>
    <message>
      <source>Sure</source>
      <translation>有把握</translation>
    </message>
    <message>
      <source>Sure but odd, and left for you to look at: {count:,}.</source>
      <translation>有把握但有异常、留待你查看的页面：{count:,}。</translation>
    </message>
    <message>
      <source>Switch method</source>
      <translation>切换方法</translation>
    </message>
    <message>
      <source>TEI P5</source>
      <translation>TEI P5</translation>
    </message>
    <message>
      <source>TEI element</source>
      <translation>TEI 元素</translation>
    </message>
    <message>
      <source>Tab moves between controls, the arrow keys move within a list, and Space ticks a row.</source>
      <translation>Tab 键在控件间切换，方向键在列表中移动，空格键勾选一行。</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Tag</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Tag: {name}</source>
      <translation>标签：{name}</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>标签</translation>
    </message>
    <message>
      <source>Tags and note</source>
      <translation>标签和备注</translation>
    </message>
    <message>
      <source>Tags to add to {pages}, with commas between them:</source>
      <translation>要添加到 {pages}的标签，用逗号分隔：</translation>
    </message>
    <message>
      <source>Take “{name}” off every page, and forget what was learned of it?</source>
      <translation>从所有页面去除“{name}”，并清除相关的学习结果吗？</translation>
    </message>
    <message>
      <source>Template</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Template file</source>
      <translation>模板文件</translation>
    </message>
    <message>
      <source>Template: {name}</source>
      <translation>模板：{name}</translation>
    </message>
    <message>
      <source>Templates</source>
      <translation>模板</translation>
    </message>
    <message>
      <source>Templates and site configs</source>
      <translation>模板和网站配置</translation>
    </message>
    <message>
      <source>Templates imported: {count:,}.</source>
      <translation>已导入 {count:,} 个模板。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Text is in one group when all the ticked properties are equal</source>
      <translation>勾选的属性全部相同的文本属于同一分组</translation>
    </message>
    <message>
      <source>Text or number to filter by</source>
      <translation>用于筛选的文本或数字</translation>
    </message>
    <message>
      <source>Text too long for an Excel cell goes on in “{name} (2)”.</source>
      <translation>Excel 单元格容纳不下的文本续写在“{name} (2)”中。</translation>
    </message>
    <message>
      <source>That element holds no text, so it can have no role or label.</source>
      <translation>该元素不含文字，无法设置角色或标注。</translation>
    </message>
    <message>
      <source>That element holds no text, so it cannot be the main region.</source>
      <translation>该元素没有文本，不能作为主区域。</translation>
    </message>
    <message>
      <source>The XML is not valid against the schema.
{errors}</source>
      <translation>XML 未通过架构验证。
{errors}</translation>
    </message>
    <message>
      <source>The ZIP does not state the encoding of its file names, so {encoding} was guessed. If they look wrong, state it with --encoding.</source>
      <translation>该 ZIP 未注明文件名的编码，推测为 {encoding}。如果文件名显示有误，请用 --encoding 指定。</translation>
    </message>
    <message>
      <source>The address of a list, a feed, a sitemap, or the first page of an article or manual:</source>
      <translation>列表、订阅源、站点地图，或文章、手册第一页的地址：</translation>
    </message>
    <message>
      <source>The archive holds no web page.</source>
      <translation>存档中没有网页。</translation>
    </message>
    <message>
      <source>The archive unpacks to more than {limit:,} times its size.</source>
      <translation>存档解压后超过原大小的 {limit:,} 倍。</translation>
    </message>
    <message>
      <source>The article no longer has this part.</source>
      <translation>文章已没有这一部分。</translation>
    </message>
    <message>
      <source>The body has no such part. Choose from {choices}.</source>
      <translation>正文没有这种组成部分。请从以下各项中选择：{choices}。</translation>
    </message>
    <message>
      <source>The browser was closed, and nothing was captured.</source>
      <translation>浏览器已关闭，未从中获取任何内容。</translation>
    </message>
    <message>
      <source>The browser's style for this markup</source>
      <translation>浏览器对此标记的默认样式</translation>
    </message>
    <message>
      <source>The chance that this page needs no correction is {chance:.0%}.</source>
      <translation>此页面无需修正的概率为 {chance:.0%}。</translation>
    </message>
    <message>
      <source>The cluster cannot be used: {cause}</source>
      <translation>无法使用集群：{cause}</translation>
    </message>
    <message>
      <source>The cluster has no worker. Waiting up to {seconds} seconds for one.</source>
      <translation>集群中没有工作进程。最多等待 {seconds} 秒。</translation>
    </message>
    <message>
      <source>The cluster still has no worker. Start one, and run the command again.</source>
      <translation>集群中仍没有工作进程。请启动一个，然后重新运行命令。</translation>
    </message>
    <message>
      <source>The collection has been removed.</source>
      <translation>采集任务已被删除。</translation>
    </message>
    <message>
      <source>The collection of {site} is incomplete. {cause}</source>
      <translation>{site} 的采集不完整。{cause}</translation>
    </message>
    <message>
      <source>The content could not be found again. Set the main region here to teach the new design.</source>
      <translation>未能重新找到正文。请在本页设置主区域，让模板学习新版式。</translation>
    </message>
    <message>
      <source>The content is in a frame that is not stored. Get it from {address}</source>
      <translation>内容位于未保存的框架中。请从 {address} 获取</translation>
    </message>
    <message>
      <source>The content was found again in the new design. The repair is for {pages}.</source>
      <translation>已在新版式中重新找到正文。此修复适用于 {pages}。</translation>
    </message>
    <message>
      <source>The cookie file cannot be read: {cause}</source>
      <translation>无法读取 Cookie 文件：{cause}</translation>
    </message>
    <message>
      <source>The cookie file is JSON. Export the cookies in Netscape format instead.</source>
      <translation>Cookie 文件是 JSON 格式。请改用 Netscape 格式导出。</translation>
    </message>
    <message>
      <source>The cookie file is empty.</source>
      <translation>Cookie 文件是空的。</translation>
    </message>
    <message>
      <source>The disk that holds {path} is full. Free some space and try again.</source>
      <translation>{path} 所在的磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
      <source>The display {display} cannot be opened.</source>
      <translation>无法打开显示器 {display}。</translation>
    </message>
    <message>
      <source>The element at {xpath} has no {name}.</source>
      <translation>{xpath} 处的元素没有 {name}。</translation>
    </message>
    <message>
      <source>The entry's link</source>
      <translation>条目的链接</translation>
    </message>
    <message>
      <source>The export {name} cannot be used: {cause}</source>
      <translation>导出方案 {name} 无法使用：{cause}</translation>
    </message>
    <message>
      <source>The feed or sitemap is broken or cut short: {cause}</source>
      <translation>订阅源或站点地图已损坏或不完整：{cause}</translation>
    </message>
    <message>
      <source>The file is damaged or cut short ({cause}).</source>
      <translation>文件已损坏或不完整（{cause}）。</translation>
    </message>
    <message>
      <source>The first page failed: {cause}</source>
      <translation>第一页获取失败：{cause}</translation>
    </message>
    <message>
      <source>The first page is empty until its scripts run, and they are off.</source>
      <translation>脚本运行前第一页是空的，而脚本未启用。</translation>
    </message>
    <message>
      <source>The first {count:,} are listed. The exported report has all.</source>
      <translation>这里列出前 {count:,} 条。导出的报告包含全部。</translation>
    </message>
    <message>
      <source>The folder holds no web page.</source>
      <translation>文件夹中没有网页。</translation>
    </message>
    <message>
      <source>The held reply reads:</source>
      <translation>暂扣的响应内容如下：</translation>
    </message>
    <message>
      <source>The last run of {url} is incomplete. {cause}</source>
      <translation>{url} 的上一次采集不完整。{cause}</translation>
    </message>
    <message>
      <source>The limit of new pages for one run was reached.</source>
      <translation>已达到单次采集新页面的上限。</translation>
    </message>
    <message>
      <source>The list no longer has it.</source>
      <translation>列表中已没有它。</translation>
    </message>
    <message>
      <source>The list's encoding is not known. Save it as UTF-8, or state it with --encoding.</source>
      <translation>无法确定列表的编码。请另存为 UTF-8，或用 --encoding 指定。</translation>
    </message>
    <message>
      <source>The list's first rows</source>
      <translation>列表的前几行</translation>
    </message>
    <message>
      <source>The log does not hold this page's content. Save the HAR with content.</source>
      <translation>日志中没有此页面的内容。请在保存 HAR 时包含内容。</translation>
    </message>
    <message>
      <source>The mapping cannot use {path}. {cause}</source>
      <translation>映射无法使用 {path}。{cause}</translation>
    </message>
    <message>
      <source>The mapping's namespaces cannot be used: {cause}</source>
      <translation>无法使用映射的命名空间：{cause}</translation>
    </message>
    <message>
      <source>The mapping's root repeats. Put an element around it, or write a folder.</source>
      <translation>映射的根元素会重复。请在它外面加一层元素，或导出到文件夹。</translation>
    </message>
    <message>
      <source>The marked {name}</source>
      <translation>标记的 {name}</translation>
    </message>
    <message>
      <source>The model of {name} is damaged. Export the template again.</source>
      <translation>{name} 的模型已损坏。请重新导出该模板。</translation>
    </message>
    <message>
      <source>The next page needs scripts, which are off.</source>
      <translation>下一页需要脚本，而脚本未启用。</translation>
    </message>
    <message>
      <source>The next page needs scripts. Turn them on above, or only this page is collected.</source>
      <translation>下一页需要脚本。请在上方启用，否则只会采集本页。</translation>
    </message>
    <message>
      <source>The next pages brought nothing new.</source>
      <translation>后续页面没有带来新内容。</translation>
    </message>
    <message>
      <source>The one that reads “{words}”</source>
      <translation>文字为“{words}”的链接</translation>
    </message>
    <message>
      <source>The original of mended words</source>
      <translation>已修改文字的原文</translation>
    </message>
    <message>
      <source>The other pages of this template get the field too. Mark a second value under the same name if there are many. The names title, author and date replace the automatic ones.</source>
      <translation>此模板的其他页面也会得到该字段。若有多个值，请用同一名称再标记一个。名称 title、author 和 date 会取代自动识别的标题、作者和日期。</translation>
    </message>
    <message>
      <source>The page does not make this clear.</source>
      <translation>从页面上看不能确定。</translation>
    </message>
    <message>
      <source>The page has more resources than are fetched for one page.</source>
      <translation>页面的资源数量超过了单个页面的获取上限。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} elements.</source>
      <translation>页面的元素超过 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} stylesheets.</source>
      <translation>页面的样式表超过 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The page has more than {limit:,} tags.</source>
      <translation>页面的标签超过 {limit:,} 个。</translation>
    </message>
    <message>
      <source>The page has more than {limit} MB of CSS.</source>
      <translation>页面的 CSS 超过 {limit} MB。</translation>
    </message>
    <message>
      <source>The page has no proposed list {number}.</source>
      <translation>页面没有第 {number} 个建议的列表。</translation>
    </message>
    <message>
      <source>The page has no such correction.</source>
      <translation>页面没有这条修正。</translation>
    </message>
    <message>
      <source>The page has no such label.</source>
      <translation>该页面没有这个标注。</translation>
    </message>
    <message>
      <source>The page has no text.</source>
      <translation>页面没有文本。</translation>
    </message>
    <message>
      <source>The page is larger than {limit} MB.</source>
      <translation>页面超过 {limit} MB。</translation>
    </message>
    <message>
      <source>The page is split over several records, which are not joined.</source>
      <translation>页面被分在多条记录中，不会合并。</translation>
    </message>
    <message>
      <source>The page then reads</source>
      <translation>页面将显示为</translation>
    </message>
    <message>
      <source>The page was read as {used}, but seems to be in {likelier}. Set its encoding to {likelier}.</source>
      <translation>页面按 {used} 读取，但似乎是 {likelier} 编码。请将编码设为 {likelier}。</translation>
    </message>
    <message>
      <source>The page's CSS needs more than {limit:,} tests of a selector against an element.</source>
      <translation>页面的 CSS 需要超过 {limit:,} 次选择器匹配。</translation>
    </message>
    <message>
      <source>The page's XPaths have more than {limit:,} characters.</source>
      <translation>页面的 XPath 总共超过 {limit:,} 个字符。</translation>
    </message>
    <message>
      <source>The page's own values</source>
      <translation>页面自身的值</translation>
    </message>
    <message>
      <source>The page's styles hide this text.</source>
      <translation>页面的样式隐藏了这段文本。</translation>
    </message>
    <message>
      <source>The page's stylesheets import one another more than {limit} deep.</source>
      <translation>页面的样式表相互导入超过 {limit} 层。</translation>
    </message>
    <message>
      <source>The pager led from page {one:,} to page {other:,}.</source>
      <translation>翻页时从第 {one:,} 页跳到了第 {other:,} 页。</translation>
    </message>
    <message>
      <source>The prefix {prefix} has no namespace.</source>
      <translation>前缀 {prefix} 没有对应的命名空间。</translation>
    </message>
    <message>
      <source>The preview fetches this page only. For numbered pages, type a range: page={{1..40}}</source>
      <translation>预览只获取这一页。对于带页码的地址，可输入范围：page={{1..40}}</translation>
    </message>
    <message>
      <source>The process that worked on it died, perhaps for lack of memory.</source>
      <translation>处理它的进程意外退出，可能是内存不足。</translation>
    </message>
    <message>
      <source>The project file is damaged. Restore it from a backup.</source>
      <translation>项目文件已损坏。请从备份恢复。</translation>
    </message>
    <message>
      <source>The project has a label named {name} already.</source>
      <translation>项目中已有名为 {name} 的标注。</translation>
    </message>
    <message>
      <source>The project has earlier versions of pages, with text that sites have since changed.</source>
      <translation>项目中有页面的早期版本，含有网站后来改动过的文字。</translation>
    </message>
    <message>
      <source>The project has no collection that starts at {url}.</source>
      <translation>项目中没有从 {url} 开始的采集任务。</translation>
    </message>
    <message>
      <source>The project has no collection yet. Give the address of a list.</source>
      <translation>项目中还没有采集任务。请给出列表的地址。</translation>
    </message>
    <message>
      <source>The project has no label named {name}.</source>
      <translation>项目中没有名为 {name} 的标注。</translation>
    </message>
    <message>
      <source>The project has no labels yet.</source>
      <translation>项目中还没有标注。</translation>
    </message>
    <message>
      <source>The project has no page named {name}.</source>
      <translation>项目中没有名为 {name} 的页面。</translation>
    </message>
    <message>
      <source>The project has no page that is yet to be checked.</source>
      <translation>项目中没有尚待检查的页面。</translation>
    </message>
    <message>
      <source>The project has no page {number}.</source>
      <translation>项目中没有第 {number} 个页面。</translation>
    </message>
    <message>
      <source>The project has no saved export named {name}.</source>
      <translation>项目中没有名为 {name} 的导出方案。</translation>
    </message>
    <message>
      <source>The project has no template named {name}.</source>
      <translation>项目中没有名为 {name} 的模板。</translation>
    </message>
    <message>
      <source>The project is closed.</source>
      <translation>项目已关闭。</translation>
    </message>
    <message>
      <source>The project's labels</source>
      <translation>项目的标注</translation>
    </message>
    <message>
      <source>The project's labels…</source>
      <translation>项目的标注…</translation>
    </message>
    <message>
      <source>The proxy or certificate settings cannot be used: {cause}</source>
      <translation>无法使用代理或证书设置：{cause}</translation>
    </message>
    <message>
      <source>The range in the address lists the pages.</source>
      <translation>由地址中的范围给出。</translation>
    </message>
    <message>
      <source>The records are marked. Now select a value in one of them, and press F.</source>
      <translation>已标记记录。现在请在其中一条里选中一个值，然后按 F。</translation>
    </message>
    <message>
      <source>The records {name} cannot be inside themselves.</source>
      <translation>记录 {name} 不能位于其自身之内。</translation>
    </message>
    <message>
      <source>The report is in {path}.</source>
      <translation>报告已保存到 {path}。</translation>
    </message>
    <message>
      <source>The result is not valid XML: {cause}</source>
      <translation>结果不是有效的 XML：{cause}</translation>
    </message>
    <message>
      <source>The rows are now in the table.</source>
      <translation>这些行已加入表格。</translation>
    </message>
    <message>
      <source>The run has not ended.</source>
      <translation>本次采集尚未结束。</translation>
    </message>
    <message>
      <source>The same text appears on the template's other pages.</source>
      <translation>该模板的其他页面上也有同样的文本。</translation>
    </message>
    <message>
      <source>The schema {path} cannot be used: {cause}</source>
      <translation>无法使用架构 {path}：{cause}</translation>
    </message>
    <message>
      <source>The selection has no label.</source>
      <translation>所选内容没有标注。</translation>
    </message>
    <message>
      <source>The server answered with error {status}.</source>
      <translation>服务器返回错误 {status}。</translation>
    </message>
    <message>
      <source>The server is busy, and asks for a wait of {seconds:,.0f} seconds.</source>
      <translation>服务器繁忙，要求等待 {seconds:,.0f} 秒。</translation>
    </message>
    <message>
      <source>The server says that it gets too many requests (error 429).</source>
      <translation>服务器称请求过多（错误 429）。</translation>
    </message>
    <message>
      <source>The server sent a file in the page's place.</source>
      <translation>服务器返回的是文件，而不是页面。</translation>
    </message>
    <message>
      <source>The server sent a web page in its place.</source>
      <translation>服务器返回的是网页，而不是该文件。</translation>
    </message>
    <message>
      <source>The server sent only a part of it.</source>
      <translation>服务器只发送了一部分。</translation>
    </message>
    <message>
      <source>The server sent something else in the file's place.</source>
      <translation>服务器返回的不是该文件。</translation>
    </message>
    <message>
      <source>The server took too long to answer.</source>
      <translation>服务器响应超时。</translation>
    </message>
    <message>
      <source>The site has withdrawn it.</source>
      <translation>网站已将它撤下。</translation>
    </message>
    <message>
      <source>The site has withdrawn this page. Exports mark it as gone.</source>
      <translation>网站已撤下此页面。导出时会将其标为已撤下。</translation>
    </message>
    <message>
      <source>The site of {pages}, such as example.com:</source>
      <translation>这 {pages}所属的网站，例如 example.com：</translation>
    </message>
    <message>
      <source>The site states {pages:,} pages, but none was found after page {page:,}.</source>
      <translation>网站称共有 {pages:,} 页，但未找到从第 {page:,} 页继续的方法。</translation>
    </message>
    <message>
      <source>The site states {stated:,} rows, and {seen:,} were found.</source>
      <translation>网站称有 {stated:,} 行，实际找到 {seen:,} 行。</translation>
    </message>
    <message>
      <source>The site's other pages do not have it in this place.</source>
      <translation>此网站的其他页面没有把它放在这个位置。</translation>
    </message>
    <message>
      <source>The site's other pages get the label too, wherever they have similar text.</source>
      <translation>该网站其他页面中的相似文字也会得到这个标注。</translation>
    </message>
    <message>
      <source>The site's robots.txt asks for {pause:,.0f} seconds between pages.</source>
      <translation>该网站的 robots.txt 要求每页间隔 {pause:,.0f} 秒。</translation>
    </message>
    <message>
      <source>The site's robots.txt cannot be read. {cause}</source>
      <translation>无法读取该网站的 robots.txt。{cause}</translation>
    </message>
    <message>
      <source>The site's robots.txt does not allow fetching it.</source>
      <translation>该网站的 robots.txt 不允许获取它。</translation>
    </message>
    <message>
      <source>The stylesheet {path} cannot be used: {cause}</source>
      <translation>无法使用样式表 {path}：{cause}</translation>
    </message>
    <message>
      <source>The table's scale</source>
      <translation>表格的数量单位</translation>
    </message>
    <message>
      <source>The template after each change, the latest first. Choose one to return to.</source>
      <translation>每次修改后的模板，最新的在前。请选择要回到的版本。</translation>
    </message>
    <message>
      <source>The template drops {rule}.</source>
      <translation>模板舍弃 {rule}。</translation>
    </message>
    <message>
      <source>The template has been deleted.</source>
      <translation>该模板已被删除。</translation>
    </message>
    <message>
      <source>The template has no field named {name}.</source>
      <translation>模板中没有名为 {name} 的字段。</translation>
    </message>
    <message>
      <source>The template has no such version.</source>
      <translation>该模板没有这个版本。</translation>
    </message>
    <message>
      <source>The template has not been changed yet.</source>
      <translation>此模板尚未被修改过。</translation>
    </message>
    <message>
      <source>The template keeps {rule}.</source>
      <translation>模板保留 {rule}。</translation>
    </message>
    <message>
      <source>The template knows nothing of this element, and the automatic method drops it.</source>
      <translation>模板不认识这个元素，而自动方法舍弃了它。</translation>
    </message>
    <message>
      <source>The template's main region is {rule}.</source>
      <translation>模板的主区域是 {rule}。</translation>
    </message>
    <message>
      <source>The temporary folder cannot hold this archive's resources ({cause}).</source>
      <translation>临时文件夹放不下此存档的资源（{cause}）。</translation>
    </message>
    <message>
      <source>The text is in {encoding}, which cannot be read. Save it as UTF-8.</source>
      <translation>文本采用 {encoding} 编码，无法读取。请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>The text runs over several pages, and these are missing: {numbers}.</source>
      <translation>正文分为多页，缺少以下几页：{numbers}。</translation>
    </message>
    <message>
      <source>The text was garbled before it was collected, as in “{damage}”. No encoding mends that: look for another copy of the page.</source>
      <translation>文本在采集之前就已是乱码，例如“{damage}”。更换编码无法修复，请另找该页面的副本。</translation>
    </message>
    <message>
      <source>The value of {name}, for this page only. To teach the whole site, mark it in the page.</source>
      <translation>{name} 的值，仅用于本页。要用于整个网站，请在页面中标记它。</translation>
    </message>
    <message>
      <source>The values are now fields.</source>
      <translation>这些值已成为字段。</translation>
    </message>
    <message>
      <source>The {seconds} seconds for fetching one page ran out.</source>
      <translation>获取单个页面的 {seconds} 秒时限已到。</translation>
    </message>
    <message>
      <source>Their element</source>
      <translation>对方的元素</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>There is no display to open the window on.</source>
      <translation>没有可用来打开窗口的显示器。</translation>
    </message>
    <message>
      <source>There is no encoding named {name}. Try utf-8, gbk or big5.</source>
      <translation>没有名为 {name} 的编码。请尝试 utf-8、gbk 或 big5。</translation>
    </message>
    <message>
      <source>There is no file named {name}. A URL starts with http:// or https://.</source>
      <translation>没有名为 {name} 的文件。网址应以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
      <source>There is no file or folder named {name}.</source>
      <translation>没有名为 {name} 的文件或文件夹。</translation>
    </message>
    <message>
      <source>There is no format {name}.</source>
      <translation>没有名为 {name} 的格式。</translation>
    </message>
    <message>
      <source>There is no link at {xpath}.</source>
      <translation>{xpath} 处没有链接。</translation>
    </message>
    <message>
      <source>There is no project named {path}. pagepith add creates one.</source>
      <translation>没有名为 {path} 的项目。可用 pagepith add 创建。</translation>
    </message>
    <message>
      <source>There is no text to mark at {xpath}.</source>
      <translation>{xpath} 处没有可标记的文本。</translation>
    </message>
    <message>
      <source>There is not enough memory for it.</source>
      <translation>内存不足，无法处理。</translation>
    </message>
    <message>
      <source>There is nothing to choose from.</source>
      <translation>没有可选的内容。</translation>
    </message>
    <message>
      <source>These are not a plan's settings: {cause}</source>
      <translation>这些不是计划的设置：{cause}</translation>
    </message>
    <message>
      <source>These are not an export's choices: {cause}</source>
      <translation>这些不是有效的导出选项：{cause}</translation>
    </message>
    <message>
      <source>This XPath gives a value. It has to find elements.</source>
      <translation>此 XPath 得到的是一个值，而它必须找到元素。</translation>
    </message>
    <message>
      <source>This XPath searches the whole page again for every element, which is too slow. Inside brackets, start paths with . and avoid following:: and preceding::.</source>
      <translation>此 XPath 会为每个元素重新搜索整个页面，速度太慢。方括号内的路径请以 . 开头，并避免使用 following:: 和 preceding::。</translation>
    </message>
    <message>
      <source>This accepts {pages} of the {waiting:,} that are new or corrected.</source>
      <translation>将接受 {waiting:,} 个未审核或已修正页面中的 {pages}。</translation>
    </message>
    <message>
      <source>This also changes {pages}.</source>
      <translation>这还改变了另外 {pages}。</translation>
    </message>
    <message>
      <source>This changes only this page. An export has the original words only if you ask for them.</source>
      <translation>此修改仅用于本页。原文仅在您要求时才会导出。</translation>
    </message>
    <message>
      <source>This computer chooses its proxy with a script, {script}, which Pagepith does not run. Set the environment variables HTTP_PROXY and HTTPS_PROXY to the proxy that the script names, such as http://proxy.example:8080, and start Pagepith again.</source>
      <translation>这台电脑通过脚本 {script} 选择代理，而 Pagepith 不运行该脚本。请把环境变量 HTTP_PROXY 和 HTTPS_PROXY 设为脚本中的代理，例如 http://proxy.example:8080，然后重新启动 Pagepith。</translation>
    </message>
    <message>
      <source>This is a list. Name its columns and choose their types, or leave them as they are.</source>
      <translation>这是一个列表。可以为各列命名并选择类型，也可以保持不变。</translation>
    </message>
    <message>
      <source>This is all that your examples have taught. Remove it to stop marking other pages.</source>
      <translation>这是从您的示例中学到的全部内容。移除后将不再标记其他页面。</translation>
    </message>
    <message>
      <source>This is markup, not a file, folder or URL. Add it with add_html.</source>
      <translation>这是标记文本，不是文件、文件夹或网址。请用 add_html 添加。</translation>
    </message>
    <message>
      <source>This is not a valid CSS selector: {cause}</source>
      <translation>这不是有效的 CSS 选择器：{cause}</translation>
    </message>
    <message>
      <source>This is not a valid XPath: {cause}</source>
      <translation>这不是有效的 XPath：{cause}</translation>
    </message>
    <message>
      <source>This is one part of a longer text, and other parts are not in the project.</source>
      <translation>这是一篇长文的一部分，其他部分不在项目中。</translation>
    </message>
    <message>
      <source>This kind of archive is not read. Unpack it, or pack it as ZIP.</source>
      <translation>不支持这种压缩包。请先解压，或改为 ZIP。</translation>
    </message>
    <message>
      <source>This loads the page from the web and lets its scripts run, in a browser that keeps nothing. The result is added as a new version, without its scripts.</source>
      <translation>这会从网上加载页面并运行其脚本，所用的浏览器不保留任何数据。结果去掉脚本后，作为新版本添加。</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>本页</translation>
    </message>
    <message>
      <source>This page gives no address for anything that is missing.</source>
      <translation>此页面没有给出任何缺失内容的网址。</translation>
    </message>
    <message>
      <source>This page has much less text than the site's other pages. It may be a teaser or an error page.</source>
      <translation>此页的文字比此网站的其他页面少得多，可能只是节选或错误页面。</translation>
    </message>
    <message>
      <source>This page has no earlier version that differs from it.</source>
      <translation>此页面没有与之不同的先前版本。</translation>
    </message>
    <message>
      <source>This page has no template yet. Its first correction makes one.</source>
      <translation>此页面还没有模板。第一次修正时会自动创建。</translation>
    </message>
    <message>
      <source>This page is accepted. Press . for the next page to review.</source>
      <translation>此页面已接受。按 . 转到下一个待审核的页面。</translation>
    </message>
    <message>
      <source>This page is the first document. Only its next pages are followed.</source>
      <translation>本页是第一份文档。只会跟随它的下一页。</translation>
    </message>
    <message>
      <source>This page keeps crashing the browser. You can still correct it in the tree.</source>
      <translation>此页面不断使浏览器崩溃。你仍可在标签树中修正它。</translation>
    </message>
    <message>
      <source>This page no longer fits its template, so this is the automatic result.</source>
      <translation>此页面不再符合原来的模板，因此显示的是自动结果。</translation>
    </message>
    <message>
      <source>This page only</source>
      <translation>仅限本页</translation>
    </message>
    <message>
      <source>This page seems to say that its content cannot be shown.</source>
      <translation>此页似乎表示其内容无法显示。</translation>
    </message>
    <message>
      <source>This page seems to show only the start of its text.</source>
      <translation>此页似乎只显示了正文的开头。</translation>
    </message>
    <message>
      <source>This page was added as text, so it has no encoding to set.</source>
      <translation>此页面是以文本形式添加的，没有可设置的编码。</translation>
    </message>
    <message>
      <source>This page was collected, so it keeps the address that it was fetched from.</source>
      <translation>此页面是采集来的，其网址须保持为获取时的网址。</translation>
    </message>
    <message>
      <source>This site was collected with a sign-in or a password. Give it again.</source>
      <translation>采集此网站时用过登录或密码。请重新提供。</translation>
    </message>
    <message>
      <source>This template</source>
      <translation>此模板</translation>
    </message>
    <message>
      <source>This template is disabled.</source>
      <translation>此模板已停用。</translation>
    </message>
    <message>
      <source>This template is settled. Its other pages probably need no correction.</source>
      <translation>此模板已稳定，其余页面大概无需修正。</translation>
    </message>
    <message>
      <source>This template takes in the pages and rules of:</source>
      <translation>将以下模板的页面和规则并入此模板：</translation>
    </message>
    <message>
      <source>This waits for you to choose the column’s format: {text}</source>
      <translation>此值有待你选择该列的格式：{text}</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Title or address</source>
      <translation>标题或网址</translation>
    </message>
    <message>
      <source>To add a field, select a value in the page and press F. For a list, first select one row and press M.</source>
      <translation>要添加字段，请在页面中选中一个值并按 F。对于列表，请先选中一行并按 M。</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>待审核</translation>
    </message>
    <message>
      <source>Trim from both ends</source>
      <translation>从两端去除</translation>
    </message>
    <message>
      <source>Truth</source>
      <translation>真值</translation>
    </message>
    <message>
      <source>Truth degree</source>
      <translation>真值程度合计</translation>
    </message>
    <message>
      <source>Try the demo site</source>
      <translation>试用演示网站</translation>
    </message>
    <message>
      <source>Trying it on every page of the template…</source>
      <translation>正在模板的每个页面上试用…</translation>
    </message>
    <message>
      <source>Turn web pages into clean XML. Correct a few, and the whole site follows.</source>
      <translation>把网页变成干净的 XML。修正几页，整个网站随之改正。</translation>
    </message>
    <message>
      <source>Two-digit years</source>
      <translation>两位数年份</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Type a part of a title or an address</source>
      <translation>输入标题或网址的一部分</translation>
    </message>
    <message>
      <source>Type a value</source>
      <translation>输入值</translation>
    </message>
    <message>
      <source>Type a value…</source>
      <translation>输入值…</translation>
    </message>
    <message>
      <source>Type and format of {name}</source>
      <translation>{name} 的类型和格式</translation>
    </message>
    <message>
      <source>Type and format…</source>
      <translation>类型和格式…</translation>
    </message>
    <message>
      <source>Type of the column {name}</source>
      <translation>列 {name} 的类型</translation>
    </message>
    <message>
      <source>Type the label's name.</source>
      <translation>请输入标注名称。</translation>
    </message>
    <message>
      <source>URL</source>
      <translation>网址</translation>
    </message>
    <message>
      <source>URL pattern</source>
      <translation>网址模式</translation>
    </message>
    <message>
      <source>URL pattern…</source>
      <translation>网址模式…</translation>
    </message>
    <message>
      <source>URLs</source>
      <translation>网址</translation>
    </message>
    <message>
      <source>Un-accept</source>
      <translation>取消接受</translation>
    </message>
    <message>
      <source>Under a member of the largest CSS group, {group}.</source>
      <translation>位于最大的 CSS 分组 {group} 的某个成员之下。</translation>
    </message>
    <message>
      <source>Under the node with the highest truth degree, {degree:.1f}.</source>
      <translation>位于真值程度最高（{degree:.1f}）的节点之下。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo: {action}</source>
      <translation>撤销：{action}</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <source>Use my own element names</source>
      <translation>使用自定义元素名</translation>
    </message>
    <message>
      <source>Use the selection</source>
      <translation>使用所选内容</translation>
    </message>
    <message>
      <source>Use this sign-in</source>
      <translation>使用此登录</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values found: {names}</source>
      <translation>找到的值：{names}</translation>
    </message>
    <message>
      <source>Values left as text until their format is chosen: {count:,}.</source>
      <translation>选定格式前仍为文本的值：{count:,}。</translation>
    </message>
    <message>
      <source>Values left as text, since they cannot be read: {count:,}.</source>
      <translation>因无法读取而仍为文本的值：{count:,}。</translation>
    </message>
    <message>
      <source>Waiting for the sign-in</source>
      <translation>正在等待登录</translation>
    </message>
    <message>
      <source>Web address</source>
      <translation>网址</translation>
    </message>
    <message>
      <source>What</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>变化内容</translation>
    </message>
    <message>
      <source>What does “{text}” mean? Your answer holds for the whole column.</source>
      <translation>“{text}”是什么意思？你的回答适用于整列。</translation>
    </message>
    <message>
      <source>What each method would do</source>
      <translation>各方法的判断</translation>
    </message>
    <message>
      <source>What it finds</source>
      <translation>查找内容</translation>
    </message>
    <message>
      <source>What it gives:</source>
      <translation>得到的结果：</translation>
    </message>
    <message>
      <source>What the project stores of this page is damaged. Erase the page and add it again.</source>
      <translation>项目中保存的此页面数据已损坏。请彻底删除该页面后重新添加。</translation>
    </message>
    <message>
      <source>What the rule matches</source>
      <translation>规则匹配的内容</translation>
    </message>
    <message>
      <source>What the run found</source>
      <translation>本次采集的发现</translation>
    </message>
    <message>
      <source>What to add</source>
      <translation>要添加的内容</translation>
    </message>
    <message>
      <source>What to show</source>
      <translation>显示内容</translation>
    </message>
    <message>
      <source>What was learned does not fit in one rule. Write a selector or a pattern.</source>
      <translation>学到的内容无法用一条规则表达。请编写选择器或模式。</translation>
    </message>
    <message>
      <source>What you withdrew had changed an accepted page. Change that page too?</source>
      <translation>有一个已接受的页面受你撤回的内容影响。要一并修改吗？</translation>
    </message>
    <message>
      <source>What you withdrew had changed {count:,} accepted pages. Change them too?</source>
      <translation>有 {count:,} 个已接受的页面受你撤回的内容影响。要一并修改吗？</translation>
    </message>
    <message>
      <source>Which of them</source>
      <translation>其中哪些</translation>
    </message>
    <message>
      <source>Which one?</source>
      <translation>去除哪一个？</translation>
    </message>
    <message>
      <source>Which pages to list</source>
      <translation>列出哪些页面</translation>
    </message>
    <message>
      <source>Which site?</source>
      <translation>哪个网站？</translation>
    </message>
    <message>
      <source>Whole blocks</source>
      <translation>整个文本块</translation>
    </message>
    <message>
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Why it came next: {reason}</source>
      <translation>为何轮到它：{reason}</translation>
    </message>
    <message>
      <source>Why it is kept or dropped</source>
      <translation>保留或舍弃的原因</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Widen</source>
      <translation>扩大</translation>
    </message>
    <message>
      <source>Widen the selection</source>
      <translation>扩大选择范围</translation>
    </message>
    <message>
      <source>With commas between them</source>
      <translation>用逗号分隔</translation>
    </message>
    <message>
      <source>Withdraw</source>
      <translation>撤回</translation>
    </message>
    <message>
      <source>Withdraw a correction</source>
      <translation>撤回修正</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>字数</translation>
    </message>
    <message>
      <source>Words are mended on one page. A template cannot mend them.</source>
      <translation>文字只能在单个页面上修改，模板不能修改文字。</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <source>Workspaces</source>
      <translation>工作区</translation>
    </message>
    <message>
      <source>Worth a look</source>
      <translation>值得留意</translation>
    </message>
    <message>
      <source>Would</source>
      <translation>判断</translation>
    </message>
    <message>
      <source>Write XML, a workbook or another format.</source>
      <translation>导出为 XML、工作簿或其他格式。</translation>
    </message>
    <message>
      <source>Write a colour as # and six hexadecimal digits, such as #d9730d.</source>
      <translation>颜色须写成 # 加六位十六进制数字，例如 #d9730d。</translation>
    </message>
    <message>
      <source>Write it as name, outer/inner or name[@attribute='text'].</source>
      <translation>请写成 name、outer/inner 或 name[@attribute='text'] 的形式。</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>有误</translation>
    </message>
    <message>
      <source>XML</source>
      <translation>XML</translation>
    </message>
    <message>
      <source>XML, or the page again</source>
      <translation>显示 XML，或回到页面</translation>
    </message>
    <message>
      <source>XPath or CSS selector</source>
      <translation>XPath 或 CSS 选择器</translation>
    </message>
    <message>
      <source>XPath tag tree</source>
      <translation>XPath 标签树</translation>
    </message>
    <message>
      <source>XPath, CSS selector or text</source>
      <translation>XPath、CSS 选择器或文本</translation>
    </message>
    <message>
      <source>XSD file</source>
      <translation>XSD 文件</translation>
    </message>
    <message>
      <source>XSLT file</source>
      <translation>XSLT 文件</translation>
    </message>
    <message>
      <source>Year first</source>
      <translation>年在前</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You can review meanwhile.</source>
      <translation>采集期间你可以继续审阅。</translation>
    </message>
    <message>
      <source>You checked this page. Before that, its confidence was {chance:.0%}.</source>
      <translation>你已核对此页面。此前它的置信度为 {chance:.0%}。</translation>
    </message>
    <message>
      <source>You dropped it.</source>
      <translation>你舍弃了它。</translation>
    </message>
    <message>
      <source>You found {right} of {size} pages correct.</source>
      <translation>{size} 个页面中，你判定 {right} 个正确。</translation>
    </message>
    <message>
      <source>You found {right} of {size} pages correct. With 95% confidence, fewer than {percent}% of all are wrong.</source>
      <translation>{size} 个页面中，你判定 {right} 个正确。在 95% 的置信水平下，全部页面的错误率低于 {percent}%。</translation>
    </message>
    <message>
      <source>You judged it wrong in a spot check.</source>
      <translation>你在抽查中判定它有误。</translation>
    </message>
    <message>
      <source>You judged this page wrong in a spot check. Correct it, and accept it.</source>
      <translation>你在抽查中判定此页面有误。请修正后再接受。</translation>
    </message>
    <message>
      <source>You kept it.</source>
      <translation>你保留了它。</translation>
    </message>
    <message>
      <source>You set the main region.</source>
      <translation>你设置了主区域。</translation>
    </message>
    <message>
      <source>Your note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Your sign-in goes to this site only, and is never saved.</source>
      <translation>你的登录信息只发送给此网站，绝不保存。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大页面</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小页面</translation>
    </message>
    <message>
      <source>a correction</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>a record's headers do not end</source>
      <translation>某条记录的头部没有结束</translation>
    </message>
    <message>
      <source>a record's length is wrong</source>
      <translation>某条记录的长度有误</translation>
    </message>
    <message>
      <source>a temporary file</source>
      <translation>临时文件</translation>
    </message>
    <message>
      <source>a1 to a4 are the values at 50%, 70%, 80% and 90% of the page's nodes</source>
      <translation>a1 至 a4 是页面节点中位于 50%、70%、80% 和 90% 处的值</translation>
    </message>
    <message>
      <source>any URL</source>
      <translation>任意网址</translation>
    </message>
    <message>
      <source>attachments</source>
      <translation>附件</translation>
    </message>
    <message>
      <source>author</source>
      <translation>作者</translation>
    </message>
    <message>
      <source>caption</source>
      <translation>图表说明</translation>
    </message>
    <message>
      <source>check</source>
      <translation>待核对</translation>
    </message>
    <message>
      <source>code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>collecting</source>
      <translation>采集中</translation>
    </message>
    <message>
      <source>complete</source>
      <translation>完整</translation>
    </message>
    <message>
      <source>contains</source>
      <translation>包含</translation>
    </message>
    <message>
      <source>copyright</source>
      <translation>版权</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>fails</source>
      <translation>出错</translation>
    </message>
    <message>
      <source>heading</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>heading {level}</source>
      <translation>{level} 级标题</translation>
    </message>
    <message>
      <source>how far the text here is written in sentences</source>
      <translation>此处文本成句的程度</translation>
    </message>
    <message>
      <source>how the text here matches the page's title and description</source>
      <translation>此处文本与页面标题和描述的吻合程度</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>导入</translation>
    </message>
    <message>
      <source>in full</source>
      <translation>完整数值</translation>
    </message>
    <message>
      <source>incomplete</source>
      <translation>不完整</translation>
    </message>
    <message>
      <source>interaction</source>
      <translation>交互</translation>
    </message>
    <message>
      <source>is</source>
      <translation>等于</translation>
    </message>
    <message>
      <source>is at least</source>
      <translation>不小于</translation>
    </message>
    <message>
      <source>is at most</source>
      <translation>不大于</translation>
    </message>
    <message>
      <source>is empty</source>
      <translation>为空</translation>
    </message>
    <message>
      <source>is empty or odd</source>
      <translation>为空或异常</translation>
    </message>
    <message>
      <source>is odd</source>
      <translation>异常</translation>
    </message>
    <message>
      <source>it ends inside a record</source>
      <translation>在记录中间结束</translation>
    </message>
    <message>
      <source>it ends inside the page</source>
      <translation>在页面中间结束</translation>
    </message>
    <message>
      <source>its CSS group</source>
      <translation>它的 CSS 分组</translation>
    </message>
    <message>
      <source>its being hidden</source>
      <translation>它被隐藏</translation>
    </message>
    <message>
      <source>its links ({share:.0%} of its text)</source>
      <translation>它的链接（占文本的 {share:.0%}）</translation>
    </message>
    <message>
      <source>its place in the page</source>
      <translation>它在页面中的位置</translation>
    </message>
    <message>
      <source>labels, dates and links to files near it</source>
      <translation>它附近的提示词、日期和文件链接</translation>
    </message>
    <message>
      <source>learned</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>links</source>
      <translation>链接</translation>
    </message>
    <message>
      <source>list item</source>
      <translation>列表项</translation>
    </message>
    <message>
      <source>main</source>
      <translation>主区域</translation>
    </message>
    <message>
      <source>main region</source>
      <translation>主区域</translation>
    </message>
    <message>
      <source>main text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>mainly because of {first}</source>
      <translation>主要依据是{first}</translation>
    </message>
    <message>
      <source>mainly because of {first}, and also {second}</source>
      <translation>主要依据是{first}，其次是{second}</translation>
    </message>
    <message>
      <source>navigation</source>
      <translation>导航</translation>
    </message>
    <message>
      <source>not run yet</source>
      <translation>尚未运行</translation>
    </message>
    <message>
      <source>note</source>
      <translation>提示框</translation>
    </message>
    <message>
      <source>offered</source>
      <translation>可加入</translation>
    </message>
    <message>
      <source>on many small signs, none of which decides alone</source>
      <translation>依据是许多细微迹象，没有哪一项起决定作用</translation>
    </message>
    <message>
      <source>or</source>
      <translation>还是</translation>
    </message>
    <message>
      <source>other content</source>
      <translation>其他内容</translation>
    </message>
    <message>
      <source>paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>quotation</source>
      <translation>引文</translation>
    </message>
    <message>
      <source>settled</source>
      <translation>已稳定</translation>
    </message>
    <message>
      <source>site identity</source>
      <translation>网站标识</translation>
    </message>
    <message>
      <source>some of the same words</source>
      <translation>部分用词相同</translation>
    </message>
    <message>
      <source>struck-out words</source>
      <translation>带删除线的文字</translation>
    </message>
    <message>
      <source>text</source>
      <translation>正文</translation>
    </message>
    <message>
      <source>text similar to your examples</source>
      <translation>与您的示例相似的文字</translation>
    </message>
    <message>
      <source>text that recurs on as many pages</source>
      <translation>文本在同样多的页面上重复出现</translation>
    </message>
    <message>
      <source>the CSS group {group}</source>
      <translation>CSS 分组 {group}</translation>
    </message>
    <message>
      <source>the amount of text in and around it</source>
      <translation>它及其周围的文本量</translation>
    </message>
    <message>
      <source>the blocks of {rule} that match {pattern}</source>
      <translation>{rule} 中匹配 {pattern} 的文本块</translation>
    </message>
    <message>
      <source>the column “{name}”</source>
      <translation>“{name}”列</translation>
    </message>
    <message>
      <source>the kinds of element in and around it</source>
      <translation>它及其周围的元素种类</translation>
    </message>
    <message>
      <source>the line “{text}”</source>
      <translation>文本行“{text}”</translation>
    </message>
    <message>
      <source>the other blocks with the same markup</source>
      <translation>标记相同的其他文本块</translation>
    </message>
    <message>
      <source>the output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>the page is missing</source>
      <translation>页面缺失</translation>
    </message>
    <message>
      <source>the running prose in and around it</source>
      <translation>它及其周围的成段文字</translation>
    </message>
    <message>
      <source>the same markup</source>
      <translation>标记相同</translation>
    </message>
    <message>
      <source>the same opening words</source>
      <translation>开头文字相同</translation>
    </message>
    <message>
      <source>the same words just before or after them</source>
      <translation>紧邻的前文或后文相同</translation>
    </message>
    <message>
      <source>the share of links in and around it</source>
      <translation>它及其周围的链接比例</translation>
    </message>
    <message>
      <source>the tags and names in and around it ({names})</source>
      <translation>它及其周围的标签和名称（{names}）</translation>
    </message>
    <message>
      <source>the truth degrees of the elements around it</source>
      <translation>周围元素的真值程度</translation>
    </message>
    <message>
      <source>the words used in and around it</source>
      <translation>它及其周围的用词</translation>
    </message>
    <message>
      <source>this markup and the same length, links or ending</source>
      <translation>标记相同且长度、链接或结尾也相同</translation>
    </message>
    <message>
      <source>this markup in the same place</source>
      <translation>标记和位置都相同</translation>
    </message>
    <message>
      <source>title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>where the page has the wording of notices and disclaimers</source>
      <translation>页面中提示和声明类措辞的位置</translation>
    </message>
    <message>
      <source>which text the page hides</source>
      <translation>页面隐藏了哪些文本</translation>
    </message>
    <message>
      <source>which text the page repeats</source>
      <translation>页面重复了哪些文本</translation>
    </message>
    <message>
      <source>written</source>
      <translation>手写</translation>
    </message>
    <message>
      <source>{cause} {advice}</source>
      <translation>{cause}{advice}</translation>
    </message>
    <message>
      <source>{count:,} blocks</source>
      <translation>{count:,} 个文本块</translation>
    </message>
    <message>
      <source>{count:,} empty</source>
      <translation>{count:,} 个为空</translation>
    </message>
    <message>
      <source>{count:,} more…</source>
      <translation>还有 {count:,} 个…</translation>
    </message>
    <message>
      <source>{count:,} odd</source>
      <translation>{count:,} 个异常</translation>
    </message>
    <message>
      <source>{count:,} of {total:,}</source>
      <translation>{count:,} / {total:,}</translation>
    </message>
    <message>
      <source>{count:,} of {total:,} accepted</source>
      <translation>已接受 {count:,} / {total:,}</translation>
    </message>
    <message>
      <source>{count:,} pages</source>
      <translation>{count:,} 个页面</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} rows found: {names}</source>
      <translation>找到 {count:,} 行：{names}</translation>
    </message>
    <message>
      <source>{count:,} rows, such as: {first}</source>
      <translation>{count:,} 行，例如：{first}</translation>
    </message>
    <message>
      <source>{count:,} to review</source>
      <translation>{count:,} 个待审核</translation>
    </message>
    <message>
      <source>{count} blocks</source>
      <translation>{count} 个文本块</translation>
    </message>
    <message>
      <source>{count} kinds of &lt;{tag}&gt; element</source>
      <translation>{count} 种 &lt;{tag}&gt; 元素</translation>
    </message>
    <message>
      <source>{count} kinds of line, by their first words</source>
      <translation>{count} 种以特定词语开头的行</translation>
    </message>
    <message>
      <source>{count} of the {tried} other pages that it was tried on lack this region.</source>
      <translation>在试用的另外 {tried} 个页面中，有 {count} 个没有此区域。</translation>
    </message>
    <message>
      <source>{count} things to check</source>
      <translation>{count} 处待核对</translation>
    </message>
    <message>
      <source>{drawn} It says nothing about the pages that were added later ({count}).</source>
      <translation>{drawn}它不涵盖之后添加的页面（{count} 个）。</translation>
    </message>
    <message>
      <source>{group}
Members: {members:,}
Share of the text: {share:.0%}</source>
      <translation>{group}
成员：{members:,}
文本占比：{share:.0%}</translation>
    </message>
    <message>
      <source>{judged} of {size} judged, {right} right.</source>
      <translation>已判定 {judged}/{size}，其中 {right} 个正确。</translation>
    </message>
    <message>
      <source>{language} is not a language tag, such as en, zh or zh-Hant.</source>
      <translation>{language} 不是语言代码（如 en、zh 或 zh-Hant）。</translation>
    </message>
    <message>
      <source>{name} has no sites, URL patterns or key nodes, so no page can have it.</source>
      <translation>{name} 没有网站、网址模式或关键节点，任何页面都无法使用它。</translation>
    </message>
    <message>
      <source>{name} holds more than one page. Add it to a project instead.</source>
      <translation>{name} 含有多个页面。请改为将它添加到项目中。</translation>
    </message>
    <message>
      <source>{name} is for the list of a collection that the file lacks.</source>
      <translation>{name} 属于某个采集任务的列表，但文件中没有该任务。</translation>
    </message>
    <message>
      <source>{name} is found on {count:,} of this template's {total:,} pages. If another has it, mark it there too.</source>
      <translation>此模板的 {total:,} 个页面中，有 {count:,} 个找到了 {name}。如果其他页面也有，请在那里也标记一下。</translation>
    </message>
    <message>
      <source>{name} is larger than {limit} MB.</source>
      <translation>{name} 超过 {limit} MB。</translation>
    </message>
    <message>
      <source>{name} is not a template file, and has no FiveFilters rules.</source>
      <translation>{name} 不是模板文件，也没有 FiveFilters 规则。</translation>
    </message>
    <message>
      <source>{name} is not a valid template file: {cause}</source>
      <translation>{name} 不是有效的模板文件：{cause}</translation>
    </message>
    <message>
      <source>{name} was written by a newer Pagepith. Update Pagepith to read it.</source>
      <translation>{name} 由更新版本的 Pagepith 写入。请升级 Pagepith 后再读取。</translation>
    </message>
    <message>
      <source>{name}: is “{text}” {readings}? Until you choose, such values stay text.</source>
      <translation>{name}：“{text}”是 {readings}？在你选择之前，这类值仍为文本。</translation>
    </message>
    <message>
      <source>{name}: {reason}</source>
      <translation>{name}：{reason}</translation>
    </message>
    <message>
      <source>{new:,} new, {changed:,} changed, {gone:,} gone.</source>
      <translation>新增 {new:,}，变化 {changed:,}，撤下 {gone:,}。</translation>
    </message>
    <message>
      <source>{pages}. Enter opens the selected page in Review.</source>
      <translation>{pages}。按 Enter 在“审核”中打开所选页面。</translation>
    </message>
    <message>
      <source>{path} cannot be read or written: {cause}.</source>
      <translation>无法读写 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{path} cannot be read: {cause}.</source>
      <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
      <source>{path} exists. Replace it?</source>
      <translation>{path} 已存在。要替换吗？</translation>
    </message>
    <message>
      <source>{path} holds earlier files. Replace those that are for the same pages?</source>
      <translation>{path} 中已有文件。要替换对应相同页面的那些吗？</translation>
    </message>
    <message>
      <source>{path} holds saved pages. Give the output another name.</source>
      <translation>{path} 中有已保存的页面。请为输出换一个名称。</translation>
    </message>
    <message>
      <source>{path} is not a Pagepith project.</source>
      <translation>{path} 不是 Pagepith 项目。</translation>
    </message>
    <message>
      <source>{path} is not a file in a folder that exists.</source>
      <translation>{path} 不是现有文件夹中的文件。</translation>
    </message>
    <message>
      <source>{path} is open in another program, such as Excel. Close it and try again.</source>
      <translation>{path} 已在其他程序（如 Excel）中打开。请关闭后重试。</translation>
    </message>
    <message>
      <source>{path} is the name of a project. Give the output another name.</source>
      <translation>{path} 是项目的名称。请为输出换一个名称。</translation>
    </message>
    <message>
      <source>{path} or its folder is read-only. Save the project somewhere else.</source>
      <translation>{path} 或其文件夹是只读的。请将项目另存到别处。</translation>
    </message>
    <message>
      <source>{path} was moved or deleted while it was open. Save the project somewhere else.</source>
      <translation>{path} 在打开期间被移动或删除了。请把项目另存到别处。</translation>
    </message>
    <message>
      <source>{path} was saved by a newer Pagepith. Update Pagepith to open it.</source>
      <translation>{path} 由更新版本的 Pagepith 保存。请升级 Pagepith 后再打开。</translation>
    </message>
    <message>
      <source>{pattern} has no group {number}.</source>
      <translation>{pattern} 没有第 {number} 个分组。</translation>
    </message>
    <message>
      <source>{pattern} in {rule}</source>
      <translation>{rule} 中的 {pattern}</translation>
    </message>
    <message>
      <source>{pattern} is not a regular expression: {cause}</source>
      <translation>{pattern} 不是有效的正则表达式：{cause}</translation>
    </message>
    <message>
      <source>{problem} {advice}</source>
      <translation>{problem} {advice}</translation>
    </message>
    <message>
      <source>{right} of {size} right.</source>
      <translation>{size} 个中有 {right} 个正确。</translation>
    </message>
    <message>
      <source>{right} of {size} right: under {percent}% wrong, with 95% confidence.</source>
      <translation>{size} 个中有 {right} 个正确：在 95% 的置信水平下，错误率低于 {percent}%。</translation>
    </message>
    <message>
      <source>{rule} as a whole line</source>
      <translation>{rule}（整行）</translation>
    </message>
    <message>
      <source>{rule} starting with “{text}”</source>
      <translation>以“{text}”开头的 {rule}</translation>
    </message>
    <message>
      <source>{setting} is one of {choices}.</source>
      <translation>{setting} 须是 {choices} 之一。</translation>
    </message>
    <message>
      <source>{site} is not a site's host name.</source>
      <translation>{site} 不是网站的主机名。</translation>
    </message>
    <message>
      <source>{target} finds nothing in this page.</source>
      <translation>{target} 在本页中没有匹配。</translation>
    </message>
    <message>
      <source>{text}</source>
      <translation>{text}</translation>
    </message>
    <message>
      <source>{text} is not a URL. A URL starts with http:// or https:// and has no spaces.</source>
      <translation>{text} 不是网址。网址应以 http:// 或 https:// 开头，且不含空格。</translation>
    </message>
    <message>
      <source>{url} could not be loaded. Check the address and your connection.</source>
      <translation>无法加载 {url}。请检查网址和网络连接。</translation>
    </message>
    <message>
      <source>{url} is a private address. To allow it, add it with Add URLs first.</source>
      <translation>{url} 是内网地址。若要允许，请先通过“添加网址”添加它。</translation>
    </message>
    <message>
      <source>{url} is not a public web address, and you did not name it, so it was not fetched.</source>
      <translation>{url} 不是公网地址，你也没有指定它，因此未获取。</translation>
    </message>
    <message>
      <source>{url} is not a web address. It must start with http:// or https://.</source>
      <translation>{url} 不是网址。网址须以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
      <source>{url} leads to a sign-in page. Sign in first.</source>
      <translation>{url} 会转到登录页面。请先登录。</translation>
    </message>
    <message>
      <source>“{name}” is not a URL. A URL starts with http:// or https://.</source>
      <translation>“{name}”不是网址。网址应以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
      <source>“{name}” is not an XML name.</source>
      <translation>“{name}”不是有效的 XML 名称。</translation>
    </message>
    <message>
      <source>“{name}” is now a field.</source>
      <translation>“{name}”已成为字段。</translation>
    </message>
    <message>
      <source>“{name}” may have one range, which stands after the host.</source>
      <translation>“{name}”只能有一个范围，且须位于主机名之后。</translation>
    </message>
    <message>
      <source>“{text}” is kept on {count:,} of the site's {total:,} pages.</source>
      <translation>该网站的 {total:,} 个页面中，有 {count:,} 个保留了“{text}”。</translation>
    </message>
    <message>
      <source>“{text}” is not a URL. A URL starts with http:// or https://.</source>
      <translation>“{text}”不是网址。网址应以 http:// 或 https:// 开头。</translation>
    </message>
    <message>
      <source>“{text}” is not in the element at {xpath}.</source>
      <translation>{xpath} 处的元素中没有“{text}”。</translation>
    </message>
    <message>
      <source>“{text}” is not read as a date</source>
      <translation>“{text}”无法识别为日期</translation>
    </message>
    <message>
      <source>“{text}” is now dropped.</source>
      <translation>已舍弃“{text}”。</translation>
    </message>
    <message>
      <source>“{text}” is on {count} pages.</source>
      <translation>“{text}”出现在 {count} 个页面上。</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>“{words}”</translation>
    </message>
    <message>
      <source>“{words}” is there {count} times. Count from 0.</source>
      <translation>“{words}”出现了 {count} 次。请从 0 开始计数。</translation>
    </message>
    <message>
      <source>… The preview ends here. An export has all of it.</source>
      <translation>…预览到此为止。导出的文件包含全部内容。</translation>
    </message>
  </context>
</TS>
