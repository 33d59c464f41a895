language = 语言
model-translated = 本译文由语言模型翻译，未经母语者审校。
how-to-correct = 要纠正用词，请告诉给你此页面的人，或向 nextcue 源代码的 { $folder } 文件夹提交修改。手册中关于语言的一页说明了做法。
