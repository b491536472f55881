<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AdaBoostGui</name>
    <message>
        <source>AdaBoost</source>
        <extracomment>adaboost</extracomment>
        <translation>AdaBoost</translation>
    </message>
    <message>
        <source>As in the textbooks. With two classes, α = ½ ln((1 − e)/e).</source>
        <extracomment>adaboost</extracomment>
        <translation>教科书中的算法。二分类时 α = ½ ln((1 − e)/e)。</translation>
    </message>
    <message>
        <source>It misses nothing, so its vote is infinite and no weight changes.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>它完全拟合了所有点，所以系数为无穷大，权值不变。</translation>
    </message>
    <message>
        <source>AdaBoost.R2</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>AdaBoost.R2</translation>
    </message>
    <message>
        <source>Badly fitted points gain weight, and the trees vote for a median.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>拟合得差的点权值增大，各棵树表决取中位数。</translation>
    </message>
    <message>
        <source>Vote and mean loss by round</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>各轮的系数与平均损失</translation>
    </message>
    <message>
        <source>The ensemble is the trees’ weighted median. Its mean squared error is {}.</source>
        <extracomment>adaboost_r2 | error</extracomment>
        <translation>集成模型是各棵树的加权中位数，均方误差为 {}。</translation>
    </message>
    <message>
        <source>It has a mean loss of at least 1/2. A deeper tree, or the square loss, may do better.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>它的平均损失不小于 1/2。可以试试更深的树或平方损失。</translation>
    </message>
    <message>
        <source>Every weight is divided by Z{}. The worst fitted points lost least, so they gain.</source>
        <extracomment>adaboost_r2 | m</extracomment>
        <translation>每个权值都除以 Z{}。拟合最差的点减得最少，所以权值相对增大。</translation>
    </message>
    <message>
        <source>the mean squared error is {}</source>
        <extracomment>adaboost_r2 | error</extracomment>
        <translation>均方误差为 {}</translation>
    </message>
    <message>
        <source>Measure its misses</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>计算各点误差</translation>
    </message>
    <message>
        <source>Take the median</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>取中位数</translation>
    </message>
    <message>
        <source>its mean loss is {} = {}</source>
        <extracomment>adaboost_r2 | work.style.notation.error + m | decimal(work.round.error)</extracomment>
        <translation>平均损失 {} = {}</translation>
    </message>
    <message>
        <source>which for an exact fit is {}</source>
        <extracomment>adaboost_r2 | number(float(np.exp(-work.round.contribution)))</extracomment>
        <translation>完全拟合时为 {}</translation>
    </message>
    <message>
        <source>the worst fitted points have gained</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>拟合最差的点权值增大了</translation>
    </message>
    <message>
        <source>The largest miss</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>A point’s {}</source>
        <extracomment>adaboost_r2 | loss_name(work.algorithm.loss)</extracomment>
        <translation>单个点的{}</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>平均损失</translation>
    </message>
    <message>
        <source>Odds</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>几率</translation>
    </message>
    <message>
        <source>Vote</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>系数</translation>
    </message>
    <message>
        <source>the least y with</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>最小的 y，使得</translation>
    </message>
    <message>
        <source>weighted mean loss</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>加权平均损失</translation>
    </message>
    <message>
        <source>normaliser</source>
        <extracomment>base</extracomment>
        <translation>规范化因子</translation>
    </message>
    <message>
        <source>Each miss is measured against the largest, so a loss is at most 1.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>每个误差都与最大误差相比，所以损失至多为 1。</translation>
    </message>
    <message>
        <source>The smaller the mean loss, the larger the vote. At 1/2 it would be 0.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>平均损失越小，系数越大；为 1/2 时系数为 0。</translation>
    </message>
    <message>
        <source>The ensemble</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>集成模型</translation>
    </message>
    <message>
        <source>it misses nothing</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>它完全拟合了所有点</translation>
    </message>
    <message>
        <source>Normaliser</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>规范化因子</translation>
    </message>
    <message>
        <source>Each weight is multiplied by</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>每个权值乘以</translation>
    </message>
    <message>
        <source>Bagging</source>
        <extracomment>bagging</extracomment>
        <translation>Bagging</translation>
    </message>
    <message>
        <source>Each tree is grown on its own random draw of the points, and all count alike.</source>
        <extracomment>bagging</extracomment>
        <translation>每棵树在各自随机抽取的样本上生长，所有树的分量相同。</translation>
    </message>
    <message>
        <source>Each tree’s error, and the out-of-bag error</source>
        <extracomment>bagging</extracomment>
        <translation>每棵树的误差与包外误差</translation>
    </message>
    <message>
        <source>Out-of-bag error, on {} so far</source>
        <extracomment>bagging | counted(judged, &apos;point&apos;)</extracomment>
        <translation>包外误差（目前基于 {}）</translation>
    </message>
    <message>
        <source>Random forest</source>
        <extracomment>bagging</extracomment>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Bagging in which each node sees only ⌊√d⌋ of the d features, drawn at random.</source>
        <extracomment>bagging</extracomment>
        <translation>在 Bagging 的基础上，每个结点只能看到 d 个特征中随机抽取的 ⌊√d⌋ 个。</translation>
    </message>
    <message>
        <source>Grow a {} on it</source>
        <extracomment>bagging</extracomment>
        <translation>在样本上生成{}</translation>
    </message>
    <message>
        <source>Add it to the others</source>
        <extracomment>bagging</extracomment>
        <translation>把它加入集成</translation>
    </message>
    <message>
        <source>Each tree will draw {:,} times from these points, with replacement.</source>
        <extracomment>bagging | points</extracomment>
        <translation>每棵树将从这些点中有放回地抽取 {:,} 次。</translation>
    </message>
    <message>
        <source>Each node is offered {:,} of the {}, at random, and takes its best split on the points that were drawn.</source>
        <extracomment>bagging | min(work.snapshot.document.options[&apos;max_features&apos;] or math.isqrt(count), count) | counted(count, &apos;feature&apos;)</extracomment>
        <translation>每个结点随机得到 {1}中的 {0:,} 个，并在被抽中的点上取最佳划分。</translation>
    </message>
    <message>
        <source>Grow</source>
        <extracomment>bagging</extracomment>
        <translation>生长</translation>
    </message>
    <message>
        <source>Each class’s share of the votes</source>
        <extracomment>bagging</extracomment>
        <translation>各类别的得票比例</translation>
    </message>
    <message>
        <source>The ensemble is the trees’ mean. No tree depends on those before it.</source>
        <extracomment>bagging</extracomment>
        <translation>集成是各棵树的平均。每棵树都不依赖之前的树。</translation>
    </message>
    <message>
        <source>this tree’s error, on all the points</source>
        <extracomment>bagging</extracomment>
        <translation>这棵树在全部点上的误差</translation>
    </message>
    <message>
        <source>OOB</source>
        <extracomment>bagging</extracomment>
        <translation>包外</translation>
    </message>
    <message>
        <source>out-of-bag error</source>
        <extracomment>bagging</extracomment>
        <translation>包外误差</translation>
    </message>
    <message>
        <source>It grows until no leaf can be parted further.</source>
        <extracomment>bagging</extracomment>
        <translation>它一直生长，直到没有叶结点能再划分。</translation>
    </message>
    <message>
        <source>its vote</source>
        <extracomment>base</extracomment>
        <translation>弱分类器的系数</translation>
    </message>
    <message>
        <source>Vote and error by round</source>
        <extracomment>base</extracomment>
        <translation>各轮的系数与分类误差率</translation>
    </message>
    <message>
        <source>the targets</source>
        <extracomment>base</extracomment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>{:,} of {} are drawn</source>
        <extracomment>base | drawn | work.points</extracomment>
        <translation>{1}中抽中了 {0:,} 个</translation>
    </message>
    <message>
        <source>Draw</source>
        <extracomment>base</extracomment>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>base</extracomment>
        <translation>挑选</translation>
    </message>
    <message>
        <source>Its vote</source>
        <extracomment>base</extracomment>
        <translation>系数</translation>
    </message>
    <message>
        <source>Combine</source>
        <extracomment>base</extracomment>
        <translation>组合</translation>
    </message>
    <message>
        <source>All {:,} points weigh 1/{}.</source>
        <extracomment>base | points | points</extracomment>
        <translation>{:,} 个点的权值都是 1/{}。</translation>
    </message>
    <message>
        <source>They are drawn without replacement. The others have no say in this tree, though it is added to their f too.</source>
        <extracomment>base</extracomment>
        <translation>这些点是无放回抽取的。其余的点不参与这棵树的生成，但这棵树同样会加到它们的 f 上。</translation>
    </message>
    <message>
        <source>The points start with your own weights, scaled to sum to 1.</source>
        <extracomment>base</extracomment>
        <translation>初始权值分布是你给定的权值，已缩放到总和为 1。</translation>
    </message>
    <message>
        <source>All {:,} training points weigh 1/{}.</source>
        <extracomment>base | points | points</extracomment>
        <translation>{:,} 个训练点的权值都是 1/{}。</translation>
    </message>
    <message>
        <source>your own stump needs no sample</source>
        <extracomment>base</extracomment>
        <translation>你自己的树桩不需要抽样</translation>
    </message>
    <message>
        <source>Each of the N draws picks point i with the chance</source>
        <extracomment>base</extracomment>
        <translation>N 次抽取中，每次抽中点 i 的概率为</translation>
    </message>
    <message>
        <source>Each point is put back, so it can come again. Here the most is ×{:,}.</source>
        <extracomment>base | most</extracomment>
        <translation>每个点抽出后都会放回，所以可能再次被抽中。这里最多的是 ×{:,}。</translation>
    </message>
    <message>
        <source>The chance of never being drawn</source>
        <extracomment>base</extracomment>
        <translation>一次也未被抽中的概率</translation>
    </message>
    <message>
        <source>The {:,} never drawn are out of the bag.</source>
        <extracomment>base | points - drawn</extracomment>
        <translation>从未被抽中的 {:,} 个点是包外样本。</translation>
    </message>
    <message>
        <source>This is draw {}: the learners of the earlier ones were no better than chance.</source>
        <extracomment>base</extracomment>
        <translation>这是第 {} 次抽样：之前几次得到的学习器都不比随机猜测好。</translation>
    </message>
    <message>
        <source>Boosting tree</source>
        <extracomment>boosting_tree</extracomment>
        <translation>提升树</translation>
    </message>
    <message>
        <source>Li Hang’s algorithm 8.3: start at 0, and fit each tree to the residuals.</source>
        <extracomment>boosting_tree</extracomment>
        <translation>李航书中的算法 8.3：从 0 开始，每棵树拟合残差。</translation>
    </message>
    <message>
        <source>It starts at f₀ = 0, so each residual is the target itself.</source>
        <extracomment>boosting_tree</extracomment>
        <translation>从 f₀ = 0 开始，所以残差就是目标值本身。</translation>
    </message>
    <message>
        <source>squared error</source>
        <extracomment>fitting</extracomment>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>A residual is what the ensemble so far still lacks at a point.</source>
        <extracomment>boosting_tree</extracomment>
        <translation>残差是现有模型在该点上还差多少。</translation>
    </message>
    <message>
        <source>Residual</source>
        <extracomment>boosting_tree</extracomment>
        <translation>残差</translation>
    </message>
    <message>
        <source>each target less the ensemble so far</source>
        <extracomment>boosting_tree</extracomment>
        <translation>目标值减去现有模型的输出</translation>
    </message>
    <message>
        <source>A leaf’s value: the mean of its n residuals</source>
        <extracomment>boosting_tree</extracomment>
        <translation>叶结点的值：其中 n 个残差的平均</translation>
    </message>
    <message>
        <source>The mean is the one number that leaves a leaf the least squared error.</source>
        <extracomment>boosting_tree</extracomment>
        <translation>取平均值时，叶结点内的平方误差最小。</translation>
    </message>
    <message>
        <source>A leaf’s value: its weighted mean residual</source>
        <extracomment>boosting_tree</extracomment>
        <translation>叶结点的值：残差的加权平均</translation>
    </message>
    <message>
        <source>mean size of its vote</source>
        <extracomment>confidence</extracomment>
        <translation>投票值的平均大小</translation>
    </message>
    <message>
        <source>Size of vote (there is no α)</source>
        <extracomment>confidence</extracomment>
        <translation>投票值的大小（没有 α）</translation>
    </message>
    <message>
        <source>There is no α, so this is Z as the leaves’ votes are scaled by ν.</source>
        <extracomment>confidence</extracomment>
        <translation>没有 α，所以这里画的是各叶结点的投票值乘以 ν 时的 Z。</translation>
    </message>
    <message>
        <source>Every leaf is evenly mixed, so every vote is 0 and ν changes nothing.</source>
        <extracomment>confidence</extracomment>
        <translation>每个叶结点中各类权值相等，投票值都是 0，ν 不起作用。</translation>
    </message>
    <message>
        <source>{} if wrong,</source>
        <extracomment>confidence | values(&apos;wrong&apos;)</extracomment>
        <translation>分错时 {}，</translation>
    </message>
    <message>
        <source>{} if right</source>
        <extracomment>confidence | values(&apos;right&apos;)</extracomment>
        <translation>分对时 {}</translation>
    </message>
    <message>
        <source>Compute each leaf’s vote</source>
        <extracomment>confidence</extracomment>
        <translation>计算各叶结点的投票值</translation>
    </message>
    <message>
        <source>wrong</source>
        <extracomment>confidence</extracomment>
        <translation>分错</translation>
    </message>
    <message>
        <source>Normaliser: the sum of the new weights</source>
        <extracomment>confidence</extracomment>
        <translation>规范化因子：新权值之和</translation>
    </message>
    <message>
        <source>Each weight is in all multiplied by</source>
        <extracomment>confidence</extracomment>
        <translation>合起来，每个权值乘以</translation>
    </message>
    <message>
        <source>What the votes minimise</source>
        <extracomment>confidence</extracomment>
        <translation>投票值所极小化的函数</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <extracomment>confidence | shown[0] | shown[-1]</extracomment>
        <translation>{} 至 {}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <extracomment>confidence | *shown</extracomment>
        <translation>{} 或 {}</translation>
    </message>
    <message>
        <source>With {} classes α minimises this exponential loss, not Z itself, and that is where ln(K − 1) comes from.</source>
        <extracomment>discrete | work.classes</extracomment>
        <translation>有 {} 个类时，α 极小化的是这个指数损失而不是 Z 本身，ln(K − 1) 即由此而来。</translation>
    </message>
    <message>
        <source>The smaller the error, the larger the vote. At {}, a guess, it would be 0.</source>
        <extracomment>discrete | chance</extracomment>
        <translation>分类误差率越小，系数越大；为 {}（随机猜测）时系数为 0。</translation>
    </message>
    <message>
        <source>The sum is least where the two are equal, and there it is 2√({0}(1 − {0})).</source>
        <extracomment>discrete | e</extracomment>
        <translation>两部分相等时和最小，最小值为 2√({0}(1 − {0}))。</translation>
    </message>
    <message>
        <source>so {} → {}</source>
        <extracomment>discrete | number(before) | number(float(before) * factor)</extracomment>
        <translation>即 {} → {}</translation>
    </message>
    <message>
        <source>A larger α shrinks the correct points’ part and swells the mistakes’.</source>
        <extracomment>discrete</extracomment>
        <translation>α 越大，正确分类点的部分越小，误分类点的部分越大。</translation>
    </message>
    <message>
        <source>What α minimises</source>
        <extracomment>discrete</extracomment>
        <translation>α 所极小化的函数</translation>
    </message>
    <message>
        <source>Each mistake’s weight is multiplied by</source>
        <extracomment>discrete</extracomment>
        <translation>每个误分类点的权值乘以</translation>
    </message>
    <message>
        <source>Every other weight is multiplied by</source>
        <extracomment>discrete</extracomment>
        <translation>其余各点的权值乘以</translation>
    </message>
    <message>
        <source>In all, a mistake’s weight is multiplied by</source>
        <extracomment>discrete</extracomment>
        <translation>合起来，误分类点的权值乘以</translation>
    </message>
    <message>
        <source>and any other weight by</source>
        <extracomment>discrete</extracomment>
        <translation>其余各点的权值乘以</translation>
    </message>
    <message>
        <source>The learning rate takes {} times the best α.</source>
        <extracomment>discrete | exact(work.rate)</extracomment>
        <translation>学习率使实际取值为最优 α 的 {} 倍。</translation>
    </message>
    <message>
        <source>Gradient boosting</source>
        <extracomment>gbdt</extracomment>
        <translation>梯度提升</translation>
    </message>
    <message>
        <source>Each tree is fitted to the negative gradient of the loss.</source>
        <extracomment>gbdt</extracomment>
        <translation>每棵树拟合损失函数的负梯度。</translation>
    </message>
    <message>
        <source>the loss’s negative gradient</source>
        <extracomment>gbdt</extracomment>
        <translation>损失函数的负梯度</translation>
    </message>
    <message>
        <source>It starts at the best constant, the {}: f₀ = {}.</source>
        <extracomment>gbdt | what | signed(float(start[-1]))</extracomment>
        <translation>从最优的常数，即{}开始：f₀ = {}。</translation>
    </message>
    <message>
        <source>mean {}</source>
        <extracomment>gbdt | loss_name(_loss(snapshot))</extracomment>
        <translation>平均{}</translation>
    </message>
    <message>
        <source>The log loss has no formula for its least value, so each leaf takes one Newton step.</source>
        <extracomment>gbdt</extracomment>
        <translation>对数损失的极小点没有解析式，所以每个叶结点走一步牛顿法。</translation>
    </message>
    <message>
        <source>Each class starts at the logarithm of its share of the points.</source>
        <extracomment>gbdt</extracomment>
        <translation>每个类从其样本比例的对数开始。</translation>
    </message>
    <message>
        <source>mean</source>
        <extracomment>gbdt</extracomment>
        <translation>平均值</translation>
    </message>
    <message>
        <source>median</source>
        <extracomment>gbdt</extracomment>
        <translation>中位数</translation>
    </message>
    <message>
        <source>log odds</source>
        <extracomment>gbdt</extracomment>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>Each class k has residuals and a tree. A marker shows its own class’s.</source>
        <extracomment>gbdt</extracomment>
        <translation>每个类 k 各有一组残差和一棵树。点的大小表示其所属类的残差。</translation>
    </message>
    <message>
        <source>each label less its probability</source>
        <extracomment>gbdt</extracomment>
        <translation>类标记减去其概率</translation>
    </message>
    <message>
        <source>Negative gradient</source>
        <extracomment>gbdt</extracomment>
        <translation>负梯度</translation>
    </message>
    <message>
        <source>on which side of f each point lies</source>
        <extracomment>gbdt</extracomment>
        <translation>每个点在 f 的哪一侧</translation>
    </message>
    <message>
        <source>with {}</source>
        <extracomment>gbdt | f&apos;p_{{i}} = {p}&apos;</extracomment>
        <translation>其中 {}</translation>
    </message>
    <message>
        <source>For squared loss, the negative gradient is the plain residual.</source>
        <extracomment>gbdt</extracomment>
        <translation>对于平方损失，负梯度就是残差。</translation>
    </message>
    <message>
        <source>A leaf’s value, by your weights</source>
        <extracomment>gbdt</extracomment>
        <translation>叶结点的值（按你的权值）</translation>
    </message>
    <message>
        <source>A leaf’s value</source>
        <extracomment>gbdt</extracomment>
        <translation>叶结点的值</translation>
    </message>
    <message>
        <source>Gentle AdaBoost</source>
        <extracomment>gentle</extracomment>
        <translation>Gentle AdaBoost</translation>
    </message>
    <message>
        <source>Each leaf votes its weighted mean of y, so never more than ±1.</source>
        <extracomment>gentle</extracomment>
        <translation>每个叶结点的投票值是 y 的加权平均，不超过 ±1。</translation>
    </message>
    <message>
        <source>the labels y = ±1</source>
        <extracomment>gentle</extracomment>
        <translation>类标记 y = ±1</translation>
    </message>
    <message>
        <source>There is no α. W is a class’s weight in the leaf. The vote stays between −1 and +1 even in a pure leaf, which is what makes it gentle.</source>
        <extracomment>gentle</extracomment>
        <translation>没有 α。W 是叶结点中一个类的权值。即使叶结点是纯的，投票值也在 −1 与 +1 之间，所以说它“温和”。</translation>
    </message>
    <message>
        <source>The votes are one Newton step, which stops short, so Z is least beyond ν = 1.</source>
        <extracomment>gentle</extracomment>
        <translation>投票值是一步牛顿法，步子偏小，所以 Z 的极小点在 ν = 1 之后。</translation>
    </message>
    <message>
        <source>No leaf that has a vote is mixed, so a larger vote is always better.</source>
        <extracomment>gentle</extracomment>
        <translation>有投票值的叶结点都是纯的，所以投票值越大越好。</translation>
    </message>
    <message>
        <source>Vote: the weighted mean of y</source>
        <extracomment>gentle</extracomment>
        <translation>投票值：y 的加权平均</translation>
    </message>
    <message>
        <source>LogitBoost</source>
        <extracomment>logitboost</extracomment>
        <translation>LogitBoost</translation>
    </message>
    <message>
        <source>Newton steps on the log loss, which bears wrong labels better.</source>
        <extracomment>logitboost</extracomment>
        <translation>对对数损失用牛顿法，更能容忍错误的类标记。</translation>
    </message>
    <message>
        <source>the working responses z</source>
        <extracomment>logitboost</extracomment>
        <translation>工作响应 z</translation>
    </message>
    <message>
        <source>mean log loss</source>
        <extracomment>logitboost</extracomment>
        <translation>平均对数损失</translation>
    </message>
    <message>
        <source>Weight goes to the points that the ensemble is unsure of. One that it gets badly wrong has little, so a wrong label cannot take over.</source>
        <extracomment>logitboost</extracomment>
        <translation>权值集中在模型没有把握的点上。错得离谱的点权值很小，所以错误的类标记不会主导训练。</translation>
    </message>
    <message>
        <source>That is a Newton step for the log odds, and f is half the log odds.</source>
        <extracomment>logitboost</extracomment>
        <translation>这是对数几率的一步牛顿法，而 f 是对数几率的一半。</translation>
    </message>
    <message>
        <source>Find weights and responses</source>
        <extracomment>logitboost</extracomment>
        <translation>求权值与工作响应</translation>
    </message>
    <message>
        <source>unsure points weigh most</source>
        <extracomment>logitboost</extracomment>
        <translation>没有把握的点权值最大</translation>
    </message>
    <message>
        <source>Probability of +1</source>
        <extracomment>logitboost</extracomment>
        <translation>+1 的概率</translation>
    </message>
    <message>
        <source>Working response, kept within ±4</source>
        <extracomment>logitboost</extracomment>
        <translation>工作响应，限制在 ±4 以内</translation>
    </message>
    <message>
        <source>A leaf’s value: its weighted mean of z</source>
        <extracomment>logitboost</extracomment>
        <translation>叶结点的值：z 的加权平均</translation>
    </message>
    <message>
        <source>It made no mistake, so its vote is infinite and no weight changes.</source>
        <extracomment>reweighting</extracomment>
        <translation>它没有分错任何点，所以系数为无穷大，权值不变。</translation>
    </message>
    <message>
        <source>The weights now add up to {}; the next phase brings that to 1.</source>
        <extracomment>reweighting | z</extracomment>
        <translation>现在权值之和为 {}，下一步把它变回 1。</translation>
    </message>
    <message>
        <source>Choose the {}</source>
        <extracomment>reweighting</extracomment>
        <translation>选择{}</translation>
    </message>
    <message>
        <source>Mark its mistakes</source>
        <extracomment>reweighting</extracomment>
        <translation>标出误分类点</translation>
    </message>
    <message>
        <source>Compute α</source>
        <extracomment>reweighting</extracomment>
        <translation>计算 α</translation>
    </message>
    <message>
        <source>Reweight</source>
        <extracomment>base</extracomment>
        <translation>更新权值</translation>
    </message>
    <message>
        <source>Normalise</source>
        <extracomment>base</extracomment>
        <translation>规范化</translation>
    </message>
    <message>
        <source>The mistakes now hold {} of the weight,</source>
        <extracomment>reweighting | share</extracomment>
        <translation>误分类点的权值占比现在{}，</translation>
    </message>
    <message>
        <source>the weights add up to Z{} = {}</source>
        <extracomment>reweighting | subscript(work.m) | z</extracomment>
        <translation>权值之和为 Z{} = {}</translation>
    </message>
    <message>
        <source>takes the sign of f</source>
        <extracomment>reweighting</extracomment>
        <translation>取 f 的符号</translation>
    </message>
    <message>
        <source>picks the class k with the highest f</source>
        <extracomment>reweighting</extracomment>
        <translation>取 f 最大的类 k</translation>
    </message>
    <message>
        <source>The ensemble {}, and gets all {} right.</source>
        <extracomment>reweighting | rule | work.points</extracomment>
        <translation>集成模型{}，{}全部分对。</translation>
    </message>
    <message>
        <source>exactly {}</source>
        <extracomment>reweighting | Fraction(work.classes - 1, work.classes)</extracomment>
        <translation>恰为 {}</translation>
    </message>
    <message>
        <source>Another seed may do better.</source>
        <extracomment>reweighting</extracomment>
        <translation>可以换一个随机种子试试。</translation>
    </message>
    <message>
        <source>It has an error of at least {}, no better than guessing.</source>
        <extracomment>reweighting | chance</extracomment>
        <translation>它的分类误差率不小于 {}，不比随机猜测好。</translation>
    </message>
    <message>
        <source>D{} means the first weights.</source>
        <extracomment>reweighting | m</extracomment>
        <translation>D{} 是初始权值分布。</translation>
    </message>
    <message>
        <source>they weigh {} = {}</source>
        <extracomment>reweighting | work.style.notation.error + m | written(work.error.shown)</extracomment>
        <translation>它们的权值之和 {} = {}</translation>
    </message>
    <message>
        <source>It gets {:,} of {} wrong. What counts is their weight.</source>
        <extracomment>reweighting | round_.mistakes | work.points</extracomment>
        <translation>它在 {1}中分错 {0:,} 个。重要的是这些点的权值。</translation>
    </message>
    <message>
        <source>the ensemble makes {}</source>
        <extracomment>bagging | counted(round_.training_mistakes, &apos;mistake&apos;)</extracomment>
        <translation>集成模型有 {}</translation>
    </message>
    <message>
        <source>the mistakes now hold {} of the weight</source>
        <extracomment>reweighting | _share_of_mistakes(work)</extracomment>
        <translation>误分类点的权值占比：{}</translation>
    </message>
    <message>
        <source>This {}’s mistakes now hold {} of the weight.</source>
        <extracomment>reweighting | noun | share</extracomment>
        <translation>本轮的{}的误分类点现在占总权值的 {}。</translation>
    </message>
    <message>
        <source>The mistakes now hold exactly half the weight,</source>
        <extracomment>reweighting</extracomment>
        <translation>误分类点现在恰好占一半权值，</translation>
    </message>
    <message>
        <source>so this {} would be no better than a guess next round.</source>
        <extracomment>reweighting | noun</extracomment>
        <translation>所以到下一轮，该{}就不比随机猜测好了。</translation>
    </message>
    <message>
        <source>weighted error</source>
        <extracomment>reweighting</extracomment>
        <translation>分类误差率</translation>
    </message>
    <message>
        <source>D{} means the weights that round {:,} left.</source>
        <extracomment>reweighting | m | work.m - 1</extracomment>
        <translation>D{} 是第 {:,} 轮更新后的权值分布。</translation>
    </message>
    <message>
        <source>Call it {}.</source>
        <extracomment>reweighting | name</extracomment>
        <translation>记为弱分类器 {}。</translation>
    </message>
    <message>
        <source>Every weight is divided by Z{}.</source>
        <extracomment>reweighting | m</extracomment>
        <translation>每个权值都除以 Z{}。</translation>
    </message>
    <message>
        <source>A deeper tree may do better.</source>
        <extracomment>reweighting</extracomment>
        <translation>可以试试更深的树。</translation>
    </message>
    <message>
        <source>A line lowers the log loss, not the error, so this can come soon.</source>
        <extracomment>reweighting</extracomment>
        <translation>直线降低的是对数损失而不是分类误差率，所以可能很早就停止。</translation>
    </message>
    <message>
        <source>no weight changes</source>
        <extracomment>reweighting</extracomment>
        <translation>权值不变</translation>
    </message>
    <message>
        <source>As in scikit-learn. Its α is twice the textbook’s.</source>
        <extracomment>samme</extracomment>
        <translation>与 scikit-learn 相同。其 α 是教科书中的两倍。</translation>
    </message>
    <message>
        <source>Real AdaBoost. A leaf votes more strongly the surer it is.</source>
        <extracomment>samme_r</extracomment>
        <translation>即 Real AdaBoost。叶结点越有把握，投票值越大。</translation>
    </message>
    <message>
        <source>Size of vote (SAMME.R has no α)</source>
        <extracomment>samme_r</extracomment>
        <translation>投票值的大小（SAMME.R 没有 α）</translation>
    </message>
    <message>
        <source>SAMME.R keeps your cut, and the weights on each side set that side’s vote.</source>
        <extracomment>samme_r</extracomment>
        <translation>SAMME.R 只保留你的切分点，两侧的投票值由各侧的权值决定。</translation>
    </message>
    <message>
        <source>There is no α. Each leaf votes by p, the share of its weight that each class holds. A share of 0 counts as machine epsilon.</source>
        <extracomment>samme_r</extracomment>
        <translation>没有 α。每个叶结点按 p 投票，p 是各类在其中所占的权值比例。比例为 0 时按机器精度计。</translation>
    </message>
    <message>
        <source>A leaf all but lacks some class here, which moves the least Z from ν = 1.</source>
        <extracomment>samme_r</extracomment>
        <translation>有叶结点几乎不含某个类，使 Z 的极小点偏离了 ν = 1。</translation>
    </message>
    <message>
        <source>It is least at ν = 1, where the classes in a mixed leaf come to weigh the same.</source>
        <extracomment>samme_r</extracomment>
        <translation>ν = 1 时 Z 最小，此时混合叶结点中各类的权值变得相等。</translation>
    </message>
    <message>
        <source>mean size of its step</source>
        <extracomment>stagewise</extracomment>
        <translation>平均步长</translation>
    </message>
    <message>
        <source>Size of step, and loss</source>
        <extracomment>stagewise</extracomment>
        <translation>步长与损失</translation>
    </message>
    <message>
        <source>the residuals</source>
        <extracomment>stagewise</extracomment>
        <translation>残差</translation>
    </message>
    <message>
        <source>Find the residuals</source>
        <extracomment>stagewise</extracomment>
        <translation>求残差</translation>
    </message>
    <message>
        <source>Fit a {} to them</source>
        <extracomment>stagewise</extracomment>
        <translation>用{}拟合</translation>
    </message>
    <message>
        <source>Set each leaf’s value</source>
        <extracomment>stagewise</extracomment>
        <translation>确定各叶结点的值</translation>
    </message>
    <message>
        <source>Add it to f</source>
        <extracomment>stagewise</extracomment>
        <translation>加到 f 上</translation>
    </message>
    <message>
        <source>Here c is the mean in a point’s leaf.</source>
        <extracomment>stagewise</extracomment>
        <translation>这里 c 是该点所在叶结点的平均值。</translation>
    </message>
    <message>
        <source>the {} is now {}</source>
        <extracomment>stagewise | self.loss_name(snapshot) | decimal(loss)</extracomment>
        <translation>{}现在是 {}</translation>
    </message>
    <message>
        <source>it splits at {}</source>
        <extracomment>stagewise | condition(work.snapshot, root)</extracomment>
        <translation>按 {} 切分</translation>
    </message>
    <message>
        <source>no split helps</source>
        <extracomment>stagewise</extracomment>
        <translation>任何切分都没有帮助</translation>
    </message>
    <message>
        <source>one for each class</source>
        <extracomment>stagewise</extracomment>
        <translation>每个类一棵</translation>
    </message>
    <message>
        <source>The loss was {} before this round.</source>
        <extracomment>stagewise | decimal(before)</extracomment>
        <translation>本轮之前的损失是 {}。</translation>
    </message>
    <message>
        <source>The next tree is fitted to what is left.</source>
        <extracomment>stagewise</extracomment>
        <translation>下一棵树拟合剩下的残差。</translation>
    </message>
    <message>
        <source>Each split is the one with the least</source>
        <extracomment>stagewise</extracomment>
        <translation>每次切分都使下式最小</translation>
    </message>
    <message>
        <source>“{}” (error {})</source>
        <extracomment>candidates | short_rule(snapshot, tree) | error</extracomment>
        <translation>“{}”（误差率 {}）</translation>
    </message>
    <message>
        <source>On the weights D{}, “{}” has error {}</source>
        <extracomment>candidates | subscript(after + 1) | rule | error</extracomment>
        <translation>在权值分布 D{} 上，“{}”的误差率为 {}</translation>
    </message>
    <message>
        <source>An error above {} is worse than guessing, and its α would be negative.</source>
        <extracomment>candidates | chance</extracomment>
        <translation>误差率高于 {} 就比随机猜测还差，α 会是负数。</translation>
    </message>
    <message>
        <source>Yours beats chance, so it can be played, but it earns a smaller vote.</source>
        <extracomment>candidates</extracomment>
        <translation>你的树桩比随机猜测好，可以采用，但系数较小。</translation>
    </message>
    <message>
        <source>Candidate</source>
        <extracomment>candidates</extracomment>
        <translation>候选</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>candidates</extracomment>
        <translation>误差率</translation>
    </message>
    <message>
        <source>An error of {} is what guessing gets. Its α would be 0, so it would get no say and change no weight. Move it.</source>
        <extracomment>candidates | chance</extracomment>
        <translation>误差率 {} 与随机猜测相同，α 为 0，既没有表决权，也不改变权值。请移动它。</translation>
    </message>
    <message>
        <source>Flip it.</source>
        <extracomment>candidates</extracomment>
        <translation>请翻转它。</translation>
    </message>
    <message>
        <source>Move it, or choose other classes.</source>
        <extracomment>candidates</extracomment>
        <translation>请移动它，或另选类别。</translation>
    </message>
    <message>
        <source>Yours is as good as any.</source>
        <extracomment>candidates</extracomment>
        <translation>你的树桩已是最优。</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>candidates</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Wrong points</source>
        <extracomment>candidates</extracomment>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>Round 1 will choose among these.</source>
        <extracomment>candidates</extracomment>
        <translation>第 1 轮将从这些候选中选择。</translation>
    </message>
    <message>
        <source>The best is {}.</source>
        <extracomment>your_turn | rated(snapshot, style, best, number)</extracomment>
        <translation>最优的是{}。</translation>
    </message>
    <message>
        <source>Here each possible first split is rated as a stump.</source>
        <extracomment>candidates</extracomment>
        <translation>这里把每个可能的首次切分当作树桩来评价。</translation>
    </message>
    <message>
        <source>{} would choose {}.</source>
        <extracomment>candidates | name | rated(snapshot, style, other, after)</extracomment>
        <translation>按{}会选{}。</translation>
    </message>
    <message>
        <source>Gini</source>
        <extracomment>lookup</extracomment>
        <translation>基尼指数</translation>
    </message>
    <message>
        <source>Least error</source>
        <extracomment>candidates</extracomment>
        <translation>最小误差率</translation>
    </message>
    <message>
        <source>rate {}</source>
        <extracomment>comparison | exact(own.rate)</extracomment>
        <translation>学习率 {}</translation>
    </message>
    <message>
        <source>depth {}</source>
        <extracomment>comparison | own.depth</extracomment>
        <translation>深度 {}</translation>
    </message>
    <message>
        <source>{}s</source>
        <extracomment>comparison | learner_noun(run)</extracomment>
        <translation>{}</translation>
    </message>
    <message>
        <source>{} of yours</source>
        <extracomment>comparison | counted(len(own), &apos;stump&apos;)</extracomment>
        <translation>你选了 {}</translation>
    </message>
    <message>
        <source>stopped after round {:,}</source>
        <extracomment>comparison | run.number</extracomment>
        <translation>第 {:,} 轮后停止</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>candidates</extracomment>
        <translation>，</translation>
    </message>
    <message>
        <source>midpoints</source>
        <extracomment>comparison</extracomment>
        <translation>取中点</translation>
    </message>
    <message>
        <source>No candidate has less {} on {}.</source>
        <extracomment>fitting | measure | weights</extracomment>
        <translation>在{1} 上，没有哪个候选的{0}更小。</translation>
    </message>
    <message>
        <source>the weights D{}</source>
        <extracomment>fitting | subscript(snapshot.number)</extracomment>
        <translation>权值分布 D{}</translation>
    </message>
    <message>
        <source>You chose this stump for {}.</source>
        <extracomment>fitting | weights</extracomment>
        <translation>这是你为{} 选的树桩。</translation>
    </message>
    <message>
        <source>Gini impurity</source>
        <extracomment>fitting</extracomment>
        <translation>基尼指数</translation>
    </message>
    <message>
        <source>Each split of the tree has the least {} on {}.</source>
        <extracomment>fitting | measure | weights</extracomment>
        <translation>树的每次切分都使{1} 上的{0}最小。</translation>
    </message>
    <message>
        <source>It is fitted by lowering the log loss</source>
        <extracomment>fitting</extracomment>
        <translation>通过降低对数损失来拟合</translation>
    </message>
    <message>
        <source>{}, class {}</source>
        <extracomment>inspection | name | class_name(dataset, int(dataset.y[row]))</extracomment>
        <translation>{}，类别 {}</translation>
    </message>
    <message>
        <source>Test point {}</source>
        <extracomment>inspection | row + 1</extracomment>
        <translation>测试点 {}</translation>
    </message>
    <message>
        <source>Point {}</source>
        <extracomment>inspection | row + 1</extracomment>
        <translation>点 {}</translation>
    </message>
    <message>
        <source>f = {}.</source>
        <extracomment>inspection | signed(sums[-1], plus=True)</extracomment>
        <translation>f = {}。</translation>
    </message>
    <message>
        <source>Class {} trails class {} by {}.</source>
        <extracomment>inspection | name | rival | gap</extracomment>
        <translation>类别 {} 的得分比类别 {} 低 {}。</translation>
    </message>
    <message>
        <source>{} (a tie goes to the first)</source>
        <extracomment>inspection | says</extracomment>
        <translation>{}（平局时取前一类）</translation>
    </message>
    <message>
        <source>Class {} leads class {} by {}.</source>
        <extracomment>inspection | name | rival | gap</extracomment>
        <translation>类别 {} 的得分比类别 {} 高 {}。</translation>
    </message>
    <message>
        <source>The worst point, at {}, pulls {} times as hard as one at 0 under the exponential loss, and {} under the logistic.</source>
        <extracomment>losses | signed(float(worst)) | decimal(steep) | decimal(straight)</extracomment>
        <translation>最差的点在 {} 处。与位于 0 的点相比，它的影响在指数损失下是 {} 倍，在逻辑斯谛损失下是 {} 倍。</translation>
    </message>
    <message>
        <source>{} of {}. {}: {}</source>
        <extracomment>maths | number | len(phases) | title | account.outcome</extracomment>
        <translation>第 {} 步（共 {} 步）{}：{}</translation>
    </message>
    <message>
        <source>{}’s mistakes {}</source>
        <extracomment>maths | learner | part(work.wrong)</extracomment>
        <translation>{} 的误分类点 {}</translation>
    </message>
    <message>
        <source>the rest {}</source>
        <extracomment>why_alpha | decimal(1 - share)</extracomment>
        <translation>其余 {}</translation>
    </message>
    <message>
        <source>{:,} class</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个类</translation>
    </message>
    <message>
        <source>{:,} classes</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个类</translation>
    </message>
    <message>
        <source>{:,} flipped point</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个翻转点</translation>
    </message>
    <message>
        <source>{:,} flipped points</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个翻转点</translation>
    </message>
    <message>
        <source>{:,} line</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 行</translation>
    </message>
    <message>
        <source>{:,} lines</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 行</translation>
    </message>
    <message>
        <source>{:,} mistake</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个误分类点</translation>
    </message>
    <message>
        <source>{:,} mistakes</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个误分类点</translation>
    </message>
    <message>
        <source>{:,} other</source>
        <extracomment>numbers</extracomment>
        <translation>另外 {:,} 个候选</translation>
    </message>
    <message>
        <source>{:,} others</source>
        <extracomment>numbers</extracomment>
        <translation>另外 {:,} 个候选</translation>
    </message>
    <message>
        <source>{:,} point</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个点</translation>
    </message>
    <message>
        <source>{:,} points</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个点</translation>
    </message>
    <message>
        <source>{:,} row</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 行</translation>
    </message>
    <message>
        <source>{:,} rows</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 行</translation>
    </message>
    <message>
        <source>{:,} stump</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个树桩</translation>
    </message>
    <message>
        <source>{:,} stumps</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个树桩</translation>
    </message>
    <message>
        <source>{:,} test point</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个测试点</translation>
    </message>
    <message>
        <source>{:,} test points</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个测试点</translation>
    </message>
    <message>
        <source>{:,} value</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个值</translation>
    </message>
    <message>
        <source>{:,} values</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个值</translation>
    </message>
    <message>
        <source>“{}” could be thousands or a decimal. Leave out the comma.</source>
        <extracomment>numerals | whole.strip()</extracomment>
        <translation>“{}”中的逗号既可能是千位分隔符，也可能是小数点。请去掉逗号。</translation>
    </message>
    <message>
        <source>“{}” is not a number. Write it like 2.5, −3 or 1/6.</source>
        <extracomment>numerals | text.strip()</extracomment>
        <translation>“{}”不是数。请写成 2.5、−3 或 1/6 这样的形式。</translation>
    </message>
    <message>
        <source>constant rule, {}</source>
        <extracomment>rules | voted_name(snapshot.dataset, network.votes[leaf])</extracomment>
        <translation>常数规则，{}</translation>
    </message>
    <message>
        <source>if {}: {}, else {}</source>
        <extracomment>rules | question | answers[yes] | answers[1 - yes]</extracomment>
        <translation>若 {}：{}，否则 {}</translation>
    </message>
    <message>
        <source>If {}, {} {}, else {}.</source>
        <extracomment>rules | question | verb | answers[yes] | answers[1 - yes]</extracomment>
        <translation>若 {0}，则{1} {2}，否则{1} {3}。</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <extracomment>curves</extracomment>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Training error</source>
        <extracomment>rules</extracomment>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>weight</source>
        <extracomment>base</extracomment>
        <translation>权值</translation>
    </message>
    <message>
        <source>residual</source>
        <extracomment>residual</extracomment>
        <translation>残差</translation>
    </message>
    <message>
        <source>stump</source>
        <extracomment>terms</extracomment>
        <translation>树桩</translation>
    </message>
    <message>
        <source>tree</source>
        <extracomment>terms</extracomment>
        <translation>树</translation>
    </message>
    <message>
        <source>network with {} hidden units</source>
        <extracomment>rules | len(network.layers[0])</extracomment>
        <translation>含 {} 个隐单元的网络</translation>
    </message>
    <message>
        <source>linear rule for {} classes</source>
        <extracomment>rules | len(network.votes)</extracomment>
        <translation>用于 {} 个类的线性规则</translation>
    </message>
    <message>
        <source>tree, {} leaves, from {}</source>
        <extracomment>rules | len(answers) | question</extracomment>
        <translation>树（{} 个叶结点），根结点为 {}</translation>
    </message>
    <message>
        <source>{} trees, one for each class</source>
        <extracomment>rules | len(round_.members)</extracomment>
        <translation>{} 棵树，每个类一棵</translation>
    </message>
    <message>
        <source>{}.</source>
        <extracomment>rules | round_rule(snapshot, round_)</extracomment>
        <translation>{}。</translation>
    </message>
    <message>
        <source>A {}.</source>
        <extracomment>rules | _unasked(snapshot, learner)</extracomment>
        <translation>{}。</translation>
    </message>
    <message>
        <source>Always {} {}: no split does better.</source>
        <extracomment>rules | verb | answers[0]</extracomment>
        <translation>总是{} {}：任何切分都不会更好。</translation>
    </message>
    <message>
        <source>A tree with {} leaves, first asking whether {}.</source>
        <extracomment>rules | len(answers) | question</extracomment>
        <translation>一棵有 {} 个叶结点的树，首先判断是否 {}。</translation>
    </message>
    <message>
        <source>Split at {}; both sides {} {}.</source>
        <extracomment>rules | question | verb | answers[0]</extracomment>
        <translation>按 {} 切分；两侧都{} {}。</translation>
    </message>
    <message>
        <source>always {}</source>
        <extracomment>rules | answers[0]</extracomment>
        <translation>总是 {}</translation>
    </message>
    <message>
        <source>add</source>
        <extracomment>rules</extracomment>
        <translation>加上</translation>
    </message>
    <message>
        <source>if {}:</source>
        <extracomment>rules | condition(snapshot, node)</extracomment>
        <translation>若 {}：</translation>
    </message>
    <message>
        <source>else:</source>
        <extracomment>rules</extracomment>
        <translation>否则：</translation>
    </message>
    <message>
        <source>line</source>
        <extracomment>rules</extracomment>
        <translation>直线</translation>
    </message>
    <message>
        <source>network</source>
        <extracomment>rules</extracomment>
        <translation>网络</translation>
    </message>
    <message>
        <source>for class {}:</source>
        <extracomment>rules | voted_name(snapshot.dataset, k)</extracomment>
        <translation>类别 {}：</translation>
    </message>
    <message>
        <source>Only class {} has points to train on. Add a point of class {}.</source>
        <extracomment>summary | class_name(dataset, present) | class_name(dataset, other)</extracomment>
        <translation>只有类别 {} 有训练点。请添加一个类别 {} 的点。</translation>
    </message>
    <message>
        <source>Round {:,}</source>
        <extracomment>key | m</extracomment>
        <translation>第 {:,} 轮</translation>
    </message>
    <message>
        <source>Add some points to train on, or open an example.</source>
        <extracomment>summary</extracomment>
        <translation>请添加一些训练点，或打开一个示例。</translation>
    </message>
    <message>
        <source>{} takes two classes, and there are {}.</source>
        <extracomment>summary | tr(wording_of(snapshot).title) | classes</extracomment>
        <translation>{} 只能处理两个类，而现在有 {} 个。</translation>
    </message>
    <message>
        <source>Add points of two classes, or open an example.</source>
        <extracomment>summary</extracomment>
        <translation>请添加两类点，或打开一个示例。</translation>
    </message>
    <message>
        <source>Every point is held out or has weight 0. Training needs points of two classes.</source>
        <extracomment>summary</extracomment>
        <translation>所有点都被留作测试或权值为 0。训练需要两类点。</translation>
    </message>
    <message>
        <source>You played round {:,}’s stump.</source>
        <extracomment>summary | snapshot.number</extracomment>
        <translation>第 {:,} 轮的树桩是你选的。</translation>
    </message>
    <message>
        <source>Training stops: this {} gets every point right. Its vote is infinite, so it decides alone.</source>
        <extracomment>summary | noun</extracomment>
        <translation>训练停止：该{}在所有点上都正确。它的系数为无穷大，由它单独决定结果。</translation>
    </message>
    <message>
        <source>Training stops: the {} for round {:,} is dropped.</source>
        <extracomment>summary | noun | snapshot.number + 1</extracomment>
        <translation>训练停止：第 {1:,} 轮的{0}被舍弃。</translation>
    </message>
    <message>
        <source>Training stops: every residual is 0, so there is nothing left to fit.</source>
        <extracomment>summary</extracomment>
        <translation>训练停止：残差全为 0，没有可拟合的了。</translation>
    </message>
    <message>
        <source>Press Step to fit the first {}.</source>
        <extracomment>summary | noun</extracomment>
        <translation>按“单步”拟合第 1 轮的{}。</translation>
    </message>
    <message>
        <source>Training…</source>
        <extracomment>base</extracomment>
        <translation>训练中…</translation>
    </message>
    <message>
        <source>Li Hang</source>
        <extracomment>style</extracomment>
        <translation>李航</translation>
    </message>
    <message>
        <source>Write G for a learner and e for its error</source>
        <extracomment>style</extracomment>
        <translation>弱分类器记为 G，分类误差率记为 e</translation>
    </message>
    <message>
        <source>Freund and Schapire</source>
        <extracomment>style</extracomment>
        <translation>Freund 与 Schapire</translation>
    </message>
    <message>
        <source>Write h for a learner and ε for its error</source>
        <extracomment>style</extracomment>
        <translation>弱分类器记为 h，分类误差率记为 ε</translation>
    </message>
    <message>
        <source>{}, by their initial weights</source>
        <extracomment>table | about(tr(&apos;training&apos;))</extracomment>
        <translation>{}，按初始权值计</translation>
    </message>
    <message>
        <source>the share of the {} points that the ensemble gets wrong</source>
        <extracomment>table | points</extracomment>
        <translation>集成模型分错的{}点所占的比例</translation>
    </message>
    <message>
        <source>yours: {}</source>
        <extracomment>table | text</extracomment>
        <translation>你选的：{}</translation>
    </message>
    <message>
        <source>the ensemble’s mean squared error on the {} points</source>
        <extracomment>table | points</extracomment>
        <translation>集成模型在{}点上的均方误差</translation>
    </message>
    <message>
        <source>training</source>
        <extracomment>curves</extracomment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>overview</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>the round’s number, {}</source>
        <extracomment>table | style.notation.round</extracomment>
        <translation>轮次 {}</translation>
    </message>
    <message>
        <source>Rule</source>
        <extracomment>exam_table</extracomment>
        <translation>规则</translation>
    </message>
    <message>
        <source>the weak learner</source>
        <extracomment>table</extracomment>
        <translation>弱分类器（回归时为基学习器）</translation>
    </message>
    <message>
        <source>the {} of point {} after the round</source>
        <extracomment>base | self.size_name(snapshot) | row + 1</extracomment>
        <translation>本轮之后点 {1} 的{0}</translation>
    </message>
    <message>
        <source>Test error</source>
        <extracomment>compare</extracomment>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>test</source>
        <extracomment>curves</extracomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>In leaf {} of {}</source>
        <extracomment>working | leaf + 1 | len(learner.votes)</extracomment>
        <translation>第 {} 个叶结点（共 {} 个）</translation>
    </message>
    <message>
        <source>Error: the weight of its mistakes</source>
        <extracomment>working</extracomment>
        <translation>分类误差率：误分类点的权值之和</translation>
    </message>
    <message>
        <source>The {} that {} gets wrong</source>
        <extracomment>working | points | learner</extracomment>
        <translation>{1} 分错的 {0}</translation>
    </message>
    <message>
        <source>The {} that {} gets right</source>
        <extracomment>working | points | learner</extracomment>
        <translation>{1} 分对的 {0}</translation>
    </message>
    <message>
        <source>The {} of that weight that {} got wrong</source>
        <extracomment>working | points | learner</extracomment>
        <translation>{1} 分错且具有该权值的 {0}</translation>
    </message>
    <message>
        <source>The {} that it misses by most</source>
        <extracomment>working | points</extracomment>
        <translation>误差最大的 {}</translation>
    </message>
    <message>
        <source>The {} in that leaf</source>
        <extracomment>working | points</extracomment>
        <translation>该叶结点中的 {}</translation>
    </message>
    <message>
        <source>The {} used in training</source>
        <extracomment>working | points</extracomment>
        <translation>用于训练的 {}</translation>
    </message>
    <message>
        <source>Where its fit favours {}</source>
        <extracomment>working | voted_name(self.snapshot.dataset, leaf)</extracomment>
        <translation>拟合结果偏向 {} 的区域</translation>
    </message>
    <message>
        <source>At or below the threshold</source>
        <extracomment>working</extracomment>
        <translation>不超过阈值的一侧</translation>
    </message>
    <message>
        <source>Above it</source>
        <extracomment>working</extracomment>
        <translation>超过阈值的一侧</translation>
    </message>
    <message>
        <source>Name: {}</source>
        <extracomment>blocks | &apos;_&apos; * 22</extracomment>
        <translation>姓名：{}</translation>
    </message>
    <message>
        <source>The error of every stump on D{}. The first of the least is boxed.</source>
        <extracomment>key | subscript(m)</extracomment>
        <translation>各树桩在权值分布 D{} 上的分类误差率如下，框出的是第一个最小值。</translation>
    </message>
    <message>
        <source>The error of every stump on D{}. The least is boxed.</source>
        <extracomment>key | subscript(m)</extracomment>
        <translation>各树桩在权值分布 D{} 上的分类误差率如下，框出的是最小值。</translation>
    </message>
    <message>
        <source>Always +1 has error {},</source>
        <extracomment>key | plus</extracomment>
        <translation>总判为 +1 的误差率是 {}，</translation>
    </message>
    <message>
        <source>and always −1 has {}.</source>
        <extracomment>key | minus</extracomment>
        <translation>总判为 −1 的是 {}。</translation>
    </message>
    <message>
        <source>AdaBoost by hand: answers</source>
        <extracomment>class_key</extracomment>
        <translation>手算 AdaBoost：答案</translation>
    </message>
    <message>
        <source>1. Find each round’s stump, its error and its vote</source>
        <extracomment>sheet</extracomment>
        <translation>一、求每轮的弱分类器、分类误差率和系数</translation>
    </message>
    <message>
        <source>The ensemble makes {}.</source>
        <extracomment>key | mistakes</extracomment>
        <translation>集成模型有 {}。</translation>
    </message>
    <message>
        <source>{}, else {}</source>
        <extracomment>key | sign(vote) | sign(1 - vote)</extracomment>
        <translation>{}，否则 {}</translation>
    </message>
    <message>
        <source>For {}, try only the thresholds {}.</source>
        <extracomment>sheet | symbol | listed</extracomment>
        <translation>对 {}，只考虑阈值 {}。</translation>
    </message>
    <message>
        <source>Run AdaBoost with stumps up to round {}, from the weights D₁.</source>
        <extracomment>sheet | last</extracomment>
        <translation>以决策树桩为弱分类器，从权值分布 D₁ 开始，运行 AdaBoost 至第 {} 轮。</translation>
    </message>
    <message>
        <source>Filled points have y = +1, and hollow ones y = −1.</source>
        <extracomment>sheet</extracomment>
        <translation>实心点的 y = +1，空心点的 y = −1。</translation>
    </message>
    <message>
        <source>AdaBoost by hand</source>
        <extracomment>sheet</extracomment>
        <translation>手算 AdaBoost</translation>
    </message>
    <message>
        <source>Stump {}</source>
        <extracomment>sheet | f&apos;{exercise.learner(m)}(x)&apos;</extracomment>
        <translation>弱分类器 {}</translation>
    </message>
    <message>
        <source>2. Give the weights after each round, as fractions</source>
        <extracomment>sheet</extracomment>
        <translation>二、用分数写出每轮之后的权值分布</translation>
    </message>
    <message>
        <source>Thresholds lie midway between neighbouring values.</source>
        <extracomment>sheet</extracomment>
        <translation>阈值取相邻两个值的中点。</translation>
    </message>
    <message>
        <source>{} stands for “{}”.</source>
        <extracomment>sheet | symbol | name</extracomment>
        <translation>{} 表示“{}”。</translation>
    </message>
    <message>
        <source>the weight of the stump’s mistakes,</source>
        <extracomment>sheet</extracomment>
        <translation>误分类点的权值之和，</translation>
    </message>
    <message>
        <source>{} is larger than the limit of {} MB.</source>
        <extracomment>disk | path.name | MAX_BYTES // 10 ** 6</extracomment>
        <translation>{} 超过了 {} MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read {}: {}.</source>
        <extracomment>disk | path | _cause(error)</extracomment>
        <translation>无法读取 {}：{}。</translation>
    </message>
    <message>
        <source>Cannot write {}: it is not an ordinary file.</source>
        <extracomment>disk | path</extracomment>
        <translation>无法写入 {}：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot write {}: it is read-only.</source>
        <extracomment>disk | path</extracomment>
        <translation>无法写入 {}：它是只读的。</translation>
    </message>
    <message>
        <source>Cannot write {}: {}.</source>
        <extracomment>disk | path | _cause(error)</extracomment>
        <translation>无法写入 {}：{}。</translation>
    </message>
    <message>
        <source>{} is a project, so it has no columns to choose.</source>
        <extracomment>shared | path.name</extracomment>
        <translation>{} 是项目文件，没有可选择的列。</translation>
    </message>
    <message>
        <source>Li Hang’s 8.1</source>
        <extracomment>examples</extracomment>
        <translation>李航例 8.1</translation>
    </message>
    <message>
        <source>Ten points on a line: example 8.1 of Statistical Learning Methods</source>
        <extracomment>examples</extracomment>
        <translation>直线上的十个点：《统计学习方法》例 8.1</translation>
    </message>
    <message>
        <source>Ten-point toy</source>
        <extracomment>examples</extracomment>
        <translation>十点示例</translation>
    </message>
    <message>
        <source>Ten points in the plane, with the errors of Freund and Schapire’s illustration</source>
        <extracomment>examples</extracomment>
        <translation>平面上的十个点，各轮误差率与 Freund 和 Schapire 的示意图相同</translation>
    </message>
    <message>
        <source>Two Gaussians</source>
        <extracomment>examples</extracomment>
        <translation>两组高斯分布</translation>
    </message>
    <message>
        <source>900 points, with 200 rounds of SAMME.R at rate 0.8</source>
        <extracomment>examples</extracomment>
        <translation>900 个点，SAMME.R 运行 200 轮，学习率 0.8</translation>
    </message>
    <message>
        <source>Three rings</source>
        <extracomment>examples</extracomment>
        <translation>三个圆环</translation>
    </message>
    <message>
        <source>300 points of three classes, with SAMME and trees of depth 2</source>
        <extracomment>examples</extracomment>
        <translation>三个类共 300 个点，使用 SAMME 和深度为 2 的树</translation>
    </message>
    <message>
        <source>Li Hang’s 8.2</source>
        <extracomment>examples</extracomment>
        <translation>李航例 8.2</translation>
    </message>
    <message>
        <source>Regression on ten points, with the boosting tree: example 8.2 of the same book</source>
        <extracomment>examples</extracomment>
        <translation>用提升树对十个点做回归：《统计学习方法》例 8.2</translation>
    </message>
    <message>
        <source>Cannot write {}: a model’s name must end in .json, .py or .onnx.</source>
        <extracomment>models | path</extracomment>
        <translation>无法写入 {}：模型的文件名必须以 .json、.py 或 .onnx 结尾。</translation>
    </message>
    <message>
        <source>its points need exactly one of {}</source>
        <extracomment>points | &apos;example, file, table, shape, project&apos;</extracomment>
        <translation>样本点必须恰好给出 {} 中的一项</translation>
    </message>
    <message>
        <source>“{}” is not one of {}</source>
        <extracomment>versioned | name | &apos;, &apos;.join(known)</extracomment>
        <translation>“{}”不在可选范围内（{}）</translation>
    </message>
    <message>
        <source>only points of two classes or more have labels to flip</source>
        <extracomment>points</extracomment>
        <translation>至少要有两类点才能翻转类标记</translation>
    </message>
    <message>
        <source>there are no points yet</source>
        <extracomment>reading</extracomment>
        <translation>还没有给出样本点</translation>
    </message>
    <message>
        <source>round 0 has no phases</source>
        <extracomment>reading</extracomment>
        <translation>第 0 轮没有分步</translation>
    </message>
    <message>
        <source>on page {}, {}</source>
        <extracomment>reading | number | error</extracomment>
        <translation>第 {} 页，{}</translation>
    </message>
    <message>
        <source>a network does not fit the features and the classes</source>
        <extracomment>model_json</extracomment>
        <translation>有网络与特征数或类别数不符</translation>
    </message>
    <message>
        <source>that format is for other programs, and only JSON is read back</source>
        <extracomment>model_json</extracomment>
        <translation>该格式供其他程序使用，本程序只能读回 JSON</translation>
    </message>
    <message>
        <source>the algorithm “{}” is unknown</source>
        <extracomment>model_json | stored.algorithm</extracomment>
        <translation>未知的算法“{}”</translation>
    </message>
    <message>
        <source>its {} classes do not fit its algorithm and its start</source>
        <extracomment>model_json | classes</extracomment>
        <translation>它的 {} 个类与算法和初值不符</translation>
    </message>
    <message>
        <source>a round of regression has more than one tree</source>
        <extracomment>model_json</extracomment>
        <translation>回归的某一轮有不止一棵树</translation>
    </message>
    <message>
        <source>a split uses feature {}, which the model lacks</source>
        <extracomment>model_json | feature</extracomment>
        <translation>有切分使用了模型中不存在的特征 {}</translation>
    </message>
    <message>
        <source>a tree is deeper than {}</source>
        <extracomment>model_json | PURE_DEPTH</extracomment>
        <translation>有树的深度超过 {}</translation>
    </message>
    <message>
        <source>a leaf does not fit the {} classes</source>
        <extracomment>model_json | len(model.classes)</extracomment>
        <translation>有叶结点与 {} 个类不符</translation>
    </message>
    <message>
        <source>its thresholds do not fit its features</source>
        <extracomment>project</extracomment>
        <translation>阈值与特征不符</translation>
    </message>
    <message>
        <source>it needs either two classes or more with labels, or a target with numbers</source>
        <extracomment>project</extracomment>
        <translation>它需要至少两个类及类标记，或者一个目标及其数值</translation>
    </message>
    <message>
        <source>its lists of coordinates, labels and weights differ in length</source>
        <extracomment>project</extracomment>
        <translation>坐标、类标记和权值的个数不一致</translation>
    </message>
    <message>
        <source>two of its classes have the same name</source>
        <extracomment>project</extracomment>
        <translation>有两个类同名</translation>
    </message>
    <message>
        <source>a point has a class that it lacks</source>
        <extracomment>project</extracomment>
        <translation>有点属于不存在的类</translation>
    </message>
    <message>
        <source>it marks a point that it lacks</source>
        <extracomment>project</extracomment>
        <translation>它标记了不存在的点</translation>
    </message>
    <message>
        <source>it shows round {} of {}</source>
        <extracomment>project | stored.round | document.most_rounds</extracomment>
        <translation>它显示第 {} 轮，却只有 {} 轮</translation>
    </message>
    <message>
        <source>{} has one column, but needs a feature and a label.</source>
        <extracomment>columns | table.name</extracomment>
        <translation>{} 只有一列，但需要特征和类标记。</translation>
    </message>
    <message>
        <source>{} has no row under its header.</source>
        <extracomment>columns | table.name</extracomment>
        <translation>{} 的表头下面没有数据。</translation>
    </message>
    <message>
        <source>Column {} is empty.</source>
        <extracomment>columns | title</extracomment>
        <translation>列 {} 是空的。</translation>
    </message>
    <message>
        <source>{} has no column that looks like classes: {} holds measurements. Choose the label’s column, or an algorithm for regression.</source>
        <extracomment>columns | table.name | title</extracomment>
        <translation>{} 中没有像类别的列：{} 是测量值。请选择类标记所在的列，或改用回归算法。</translation>
    </message>
    <message>
        <source>{} has no column left for a feature.</source>
        <extracomment>columns | table.name</extracomment>
        <translation>{} 中没有剩余的列可作特征。</translation>
    </message>
    <message>
        <source>{} has no column left for the label.</source>
        <extracomment>columns | table.name</extracomment>
        <translation>{} 中没有剩余的列可作类标记。</translation>
    </message>
    <message>
        <source>The model needs {} feature(s): {}.</source>
        <extracomment>matching | len(needed) | listed(needed)</extracomment>
        <translation>模型需要 {} 个特征：{}。</translation>
    </message>
    <message>
        <source>{}, line {} names {} columns, but the lines below have {} values. Does a value hold a “{}”?</source>
        <extracomment>header | sheet.name | sheet.lines[start - 1] | len(above) | width | sheet.separator</extracomment>
        <translation>{} 第 {} 行有 {} 个列名，但下面各行有 {} 个值。是否有值含有“{}”？</translation>
    </message>
    <message>
        <source>none, for it is no workbook</source>
        <extracomment>layout</extracomment>
        <translation>无（它不是工作簿）</translation>
    </message>
    <message>
        <source>{} has no sheet “{}”. Its sheets are {}.</source>
        <extracomment>layout | sheets[0].name | tab | tabs</extracomment>
        <translation>{} 中没有工作表“{}”。现有的工作表：{}。</translation>
    </message>
    <message>
        <source>{} is empty.</source>
        <extracomment>reading | name</extracomment>
        <translation>{} 是空的。</translation>
    </message>
    <message>
        <source>Left out {} of text, such as “{}”.</source>
        <extracomment>layout | count | first</extracomment>
        <translation>略去了 {}文字，如“{}”。</translation>
    </message>
    <message>
        <source>Read the sheet “{}”.</source>
        <extracomment>layout | sheet.tab</extracomment>
        <translation>读取了工作表“{}”。</translation>
    </message>
    <message>
        <source>{}, column {}: {:,} different labels, and the limit is {} classes. Are these measurements rather than classes?</source>
        <extracomment>points | table.name | table.title(column) | len(spellings) | MAX_CLASSES</extracomment>
        <translation>{} 的列 {} 有 {:,} 种不同的类标记，上限是 {} 个类。它们是否是测量值而不是类别？</translation>
    </message>
    <message>
        <source>The features and the label must all be different columns.</source>
        <extracomment>points</extracomment>
        <translation>特征和类标记必须是不同的列。</translation>
    </message>
    <message>
        <source>{} has no row with both its features and a label.</source>
        <extracomment>points | table.name</extracomment>
        <translation>{} 中没有一行同时具有特征和类标记。</translation>
    </message>
    <message>
        <source>Took {} for the features and {} for the label, out of {} columns.</source>
        <extracomment>columns | table.titles(features) if len(features) &lt;= 6 else tr(&apos;{:,} columns&apos;, len(features)) | table.name_of(label) | table.width</extracomment>
        <translation>共 {2} 列，取 {0} 为特征，{1} 为类标记。</translation>
    </message>
    <message>
        <source>Column {} is a number to predict, so this is regression.</source>
        <extracomment>columns | title</extracomment>
        <translation>列 {} 是要预测的数值，所以这是回归问题。</translation>
    </message>
    <message>
        <source>Some classes differ only in capital letters, and are kept apart.</source>
        <extracomment>points</extracomment>
        <translation>有些类只有大小写不同，已当作不同的类。</translation>
    </message>
    <message>
        <source>Skipped {} with a missing value, the first at {}.</source>
        <extracomment>points</extracomment>
        <translation>跳过了有缺失值的 {}，第一处在{}。</translation>
    </message>
    <message>
        <source>{}, line {}: {}, where the table has {}.</source>
        <extracomment>sheet | self.name | line | values | wanted</extracomment>
        <translation>{} 第 {} 行有 {}，而表格有 {} 列。</translation>
    </message>
    <message>
        <source>{} is JSON, not a table.</source>
        <extracomment>reading | name</extracomment>
        <translation>{} 是 JSON，不是表格。</translation>
    </message>
    <message>
        <source>{} is sparse ARFF. Save it with every value written out.</source>
        <extracomment>arff | name</extracomment>
        <translation>{} 是稀疏 ARFF。请写出全部数值后再保存。</translation>
    </message>
    <message>
        <source>{} has {:,} columns, and the limit is {:,}.</source>
        <extracomment>sheet | name | columns | MAX_COLUMNS</extracomment>
        <translation>{} 有 {:,} 列，上限是 {:,} 列。</translation>
    </message>
    <message>
        <source>{} has {:,} lines, and the limit is {:,} rows.</source>
        <extracomment>sheet | name | lines | MAX_ROWS</extracomment>
        <translation>{} 有 {:,} 行，上限是 {:,} 行。</translation>
    </message>
    <message>
        <source>{} has over {:,} cells, and the limit is {:,}.</source>
        <extracomment>sheet | name | cells | MAX_CELLS</extracomment>
        <translation>{} 有超过 {:,} 个单元格，上限是 {:,} 个。</translation>
    </message>
    <message>
        <source>{} has a line longer than the limit of {:,} letters.</source>
        <extracomment>delimited | name | _LONGEST_LINE</extracomment>
        <translation>{} 中有一行超过了 {:,} 个字符的上限。</translation>
    </message>
    <message>
        <source>{}, line {}: {}. Is a quotation mark left open?</source>
        <extracomment>delimited | name | line | error</extracomment>
        <translation>{} 第 {} 行：{}。是否有引号没有闭合？</translation>
    </message>
    <message>
        <source>{} cannot be read as a workbook: {}.</source>
        <extracomment>workbook | name | error</extracomment>
        <translation>无法把 {} 当作工作簿读取：{}。</translation>
    </message>
    <message>
        <source>{}, line {}: a quotation mark is never closed.</source>
        <extracomment>delimited</extracomment>
        <translation>{} 第 {} 行：有引号没有闭合。</translation>
    </message>
    <message>
        <source>{} unpacks to more than {} MB.</source>
        <extracomment>workbook | name | 2 * MAX_BYTES // 10 ** 6</extracomment>
        <translation>{} 解压后超过 {} MB。</translation>
    </message>
    <message>
        <source>Read sideways, with a row for each feature.</source>
        <extracomment>sideways</extracomment>
        <translation>按横排读取，每行是一个特征。</translation>
    </message>
    <message>
        <source>{} has no row that could be read as a feature.</source>
        <extracomment>sideways | sheet.name</extracomment>
        <translation>{} 中没有可作为特征的行。</translation>
    </message>
    <message>
        <source>{}, column {}</source>
        <extracomment>table | self.location(row) | self.title(column)</extracomment>
        <translation>{}，列 {}</translation>
    </message>
    <message>
        <source>{} has no column “{}”. Its columns are {}.</source>
        <extracomment>table | self.name | wanted | self.titles()</extracomment>
        <translation>{} 中没有列“{}”。现有的列：{}。</translation>
    </message>
    <message>
        <source>entry {}</source>
        <extracomment>table | row + 1</extracomment>
        <translation>第 {} 项</translation>
    </message>
    <message>
        <source>line {}</source>
        <extracomment>table | self.lines[row]</extracomment>
        <translation>第 {} 行</translation>
    </message>
    <message>
        <source>“{}” is not a finite number.</source>
        <extracomment>numbers</extracomment>
        <translation>“{}”不是有限的数。</translation>
    </message>
    <message>
        <source>“{}” could be thousands or a decimal. Drop the mark, or add a decimal place.</source>
        <extracomment>numbers</extracomment>
        <translation>“{}”中的符号既可能是千位分隔符，也可能是小数点。请去掉它，或再加一位小数。</translation>
    </message>
    <message>
        <source>line {}, {}</source>
        <extracomment>table | self.lines[column] | self.location(row)</extracomment>
        <translation>第 {} 行，{}</translation>
    </message>
    <message>
        <source>{}, {}: {}</source>
        <extracomment>table | self.name | where | tr(error.cause, shortened(error.cell))</extracomment>
        <translation>{}，{}：{}</translation>
    </message>
    <message>
        <source>{} has more than one column “{}”. Give its number instead.</source>
        <extracomment>table | self.name | wanted</extracomment>
        <translation>{} 中有不止一列叫“{}”。请改用列号。</translation>
    </message>
    <message>
        <source>model</source>
        <extracomment>versioned</extracomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>project</source>
        <extracomment>versioned</extracomment>
        <translation>项目</translation>
    </message>
    <message>
        <source>lesson</source>
        <extracomment>versioned</extracomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>its format is “{}”</source>
        <extracomment>versioned | other</extracomment>
        <translation>它的格式是“{}”</translation>
    </message>
    <message>
        <source>it has format version {}, and this program reads up to {}, so it needs a newer AdaBoost GUI</source>
        <extracomment>versioned | heading.version | newest</extracomment>
        <translation>它的格式版本是 {}，而本程序最高只能读取版本 {}，请使用更新的 AdaBoost GUI</translation>
    </message>
    <message>
        <source>it is a {}</source>
        <extracomment>versioned | tr(_KINDS[other])</extracomment>
        <translation>它是{}文件</translation>
    </message>
    <message>
        <source>it is damaged, or is something else ({})</source>
        <extracomment>versioned | cause</extracomment>
        <translation>文件已损坏，或是其他类型的文件（{}）</translation>
    </message>
    <message>
        <source>Cannot open {} as a {}: {}.</source>
        <extracomment>versioned | path | tr(_KINDS[kind]) | cause</extracomment>
        <translation>无法把 {} 作为{}打开：{}。</translation>
    </message>
    <message>
        <source>Seed {}, variant {}</source>
        <extracomment>worksheets | seed | number</extracomment>
        <translation>种子 {}，第 {} 套</translation>
    </message>
    <message>
        <source>Cannot write {}: a worksheet’s name must end in .pdf or .tex.</source>
        <extracomment>worksheets | path</extracomment>
        <translation>无法写入 {}：习题的文件名必须以 .pdf 或 .tex 结尾。</translation>
    </message>
    <message>
        <source>The answer key would replace {}. Choose another name.</source>
        <extracomment>worksheets | key</extracomment>
        <translation>答案会覆盖 {}。请换一个文件名。</translation>
    </message>
    <message>
        <source>The curve is out of view. F brings it in.</source>
        <extracomment>curve</extracomment>
        <translation>曲线在视野之外，按 F 可以看到。</translation>
    </message>
    <message>
        <source>add point</source>
        <extracomment>gestures</extracomment>
        <translation>添加点</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>gestures</extracomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>brush</source>
        <extracomment>gestures</extracomment>
        <translation>喷涂</translation>
    </message>
    <message>
        <source>erase</source>
        <extracomment>gestures</extracomment>
        <translation>擦除</translation>
    </message>
    <message>
        <source>This round</source>
        <extracomment>base</extracomment>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>base</extracomment>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>Residuals</source>
        <extracomment>stagewise</extracomment>
        <translation>残差</translation>
    </message>
    <message>
        <source>Right-click for the other class, then press Step.</source>
        <extracomment>overlays</extracomment>
        <translation>右键添加另一类，然后按“单步”。</translation>
    </message>
    <message>
        <source>Click to add a point</source>
        <extracomment>overlays</extracomment>
        <translation>单击添加一个点</translation>
    </message>
    <message>
        <source>Its height is the number to predict.</source>
        <extracomment>overlays</extracomment>
        <translation>点的高度就是要预测的数值。</translation>
    </message>
    <message>
        <source>Set its target in the toolbar first.</source>
        <extracomment>overlays</extracomment>
        <translation>请先在工具栏中设定目标值。</translation>
    </message>
    <message>
        <source>its label was flipped</source>
        <extracomment>overlays</extracomment>
        <translation>它的类标记被翻转了</translation>
    </message>
    <message>
        <source>each class’s score</source>
        <extracomment>painter</extracomment>
        <translation>各类的得分</translation>
    </message>
    <message>
        <source>{}, above 0 for {}</source>
        <extracomment>painter | score | voted_name(dataset, 1)</extracomment>
        <translation>{}，大于 0 为 {}</translation>
    </message>
    <message>
        <source>Drawing {:,} of {:,} points, including the {:,} of greatest {}</source>
        <extracomment>markers | drawn | in_view | HEAVIEST | family_of(snapshot).size_name(snapshot)</extracomment>
        <translation>共 {1:,} 个点，绘出 {0:,} 个，包括{3}最大的 {2:,} 个</translation>
    </message>
    <message>
        <source>The rounds as a sum of pictures</source>
        <extracomment>view</extracomment>
        <translation>把各轮画成图形之和</translation>
    </message>
    <message>
        <source>Each Step adds a picture to the sum.</source>
        <extracomment>sum_strip</extracomment>
        <translation>每运行一轮，和式中就多一幅图。</translation>
    </message>
    <message>
        <source>Canvas</source>
        <extracomment>widget</extracomment>
        <translation>画布</translation>
    </message>
    <message>
        <source>round</source>
        <extracomment>terms</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Weighted {}</source>
        <extracomment>curves | title.lower()</extracomment>
        <translation>加权{}</translation>
    </message>
    <message>
        <source>{} (no bound past two classes)</source>
        <extracomment>curves | title</extracomment>
        <translation>{}（多于两类时没有上界）</translation>
    </message>
    <message>
        <source>{} and its bound</source>
        <extracomment>curves | title</extracomment>
        <translation>{}及其上界</translation>
    </message>
    <message>
        <source>Training and test error</source>
        <extracomment>curves</extracomment>
        <translation>训练误差与测试误差</translation>
    </message>
    <message>
        <source>lowest: round {:,}</source>
        <extracomment>curves | at</extracomment>
        <translation>最低：第 {:,} 轮</translation>
    </message>
    <message>
        <source>generate points</source>
        <extracomment>examples</extracomment>
        <translation>生成点</translation>
    </message>
    <message>
        <source>delete</source>
        <extracomment>edit</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>remove class</source>
        <extracomment>classes</extracomment>
        <translation>删除类别</translation>
    </message>
    <message>
        <source>relabel</source>
        <extracomment>classes</extracomment>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>add class</source>
        <extracomment>classes</extracomment>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>rename class</source>
        <extracomment>classes</extracomment>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>rename axes</source>
        <extracomment>edit</extracomment>
        <translation>重命名坐标轴</translation>
    </message>
    <message>
        <source>New class</source>
        <extracomment>classes</extracomment>
        <translation>新类别</translation>
    </message>
    <message>
        <source>Rename class</source>
        <extracomment>classes</extracomment>
        <translation>重命名类别</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <extracomment>edit</extracomment>
        <translation>横轴(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <extracomment>edit</extracomment>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Rename axes</source>
        <extracomment>edit</extracomment>
        <translation>重命名坐标轴</translation>
    </message>
    <message>
        <source>&amp;Undo {}</source>
        <extracomment>edit | tr(app.workspace.undo_stack.undoText())</extracomment>
        <translation>撤销{}(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo {}</source>
        <extracomment>edit | tr(app.workspace.undo_stack.redoText())</extracomment>
        <translation>重做{}(&amp;R)</translation>
    </message>
    <message>
        <source>hold out</source>
        <extracomment>explore</extracomment>
        <translation>留出测试点</translation>
    </message>
    <message>
        <source>train on all</source>
        <extracomment>explore</extracomment>
        <translation>全部用于训练</translation>
    </message>
    <message>
        <source>mark test points</source>
        <extracomment>edit</extracomment>
        <translation>标记测试点</translation>
    </message>
    <message>
        <source>flip labels</source>
        <extracomment>explore</extracomment>
        <translation>翻转类标记</translation>
    </message>
    <message>
        <source>pin</source>
        <extracomment>explore</extracomment>
        <translation>固定</translation>
    </message>
    <message>
        <source>unpin</source>
        <extracomment>runs</extracomment>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Mar&amp;k as training points</source>
        <extracomment>edit</extracomment>
        <translation>标为训练点(&amp;K)</translation>
    </message>
    <message>
        <source>Mar&amp;k as test points</source>
        <extracomment>edit</extracomment>
        <translation>标为测试点(&amp;K)</translation>
    </message>
    <message>
        <source>Something went wrong in the program:

{}

Your work is still here. {}</source>
        <extracomment>faults | name | kept</extracomment>
        <translation>程序出错了：

{}

你的工作没有丢失。{}</translation>
    </message>
    <message>
        <source>The details are in {}.</source>
        <extracomment>faults | log</extracomment>
        <translation>详细信息见 {}。</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <extracomment>faults</extracomment>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>The details could not be written to {}: {}.</source>
        <extracomment>faults | log | error.strerror</extracomment>
        <translation>无法把详细信息写入 {}：{}。</translation>
    </message>
    <message>
        <source>Autosave is not working, so save your work. {}</source>
        <extracomment>autosave | error</extracomment>
        <translation>自动保存失效，请手动保存。{}</translation>
    </message>
    <message>
        <source>the model at round {:,}</source>
        <extracomment>exporting | len(model.rounds)</extracomment>
        <translation>第 {:,} 轮的模型</translation>
    </message>
    <message>
        <source>the points at round {:,}</source>
        <extracomment>exporting | snapshot.number</extracomment>
        <translation>第 {:,} 轮的样本点</translation>
    </message>
    <message>
        <source>Export {}</source>
        <extracomment>exporting | what</extracomment>
        <translation>导出{}</translation>
    </message>
    <message>
        <source>the table of rounds</source>
        <extracomment>exporting</extracomment>
        <translation>各轮结果表</translation>
    </message>
    <message>
        <source>the picture</source>
        <extracomment>exporting</extracomment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Copied the canvas.</source>
        <extracomment>exporting</extracomment>
        <translation>已复制画布。</translation>
    </message>
    <message>
        <source>the animation</source>
        <extracomment>exporting</extracomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>long_work</extracomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Exported {} to {}.</source>
        <extracomment>exporting | what | path</extracomment>
        <translation>已把{}导出到 {}。</translation>
    </message>
    <message>
        <source>{} has {} classes, and the window shows at most {}. “adaboost-gui fit” can train on more.</source>
        <extracomment>colours | name | len(dataset.classes) | MOST_CLASSES</extracomment>
        <translation>{} 有 {} 个类，而窗口最多显示 {} 个。“adaboost-gui fit”可以训练更多的类。</translation>
    </message>
    <message>
        <source>Import: {}</source>
        <extracomment>importing | sheets[0].name</extracomment>
        <translation>导入：{}</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>importing</extracomment>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The table has a row for each feature, as textbooks print it</source>
        <extracomment>importing</extracomment>
        <translation>表格像教科书那样，每行是一个特征</translation>
    </message>
    <message>
        <source>The table’s first row names its columns</source>
        <extracomment>importing</extracomment>
        <translation>表格的第一行是列名</translation>
    </message>
    <message>
        <source>The label is a number to predict, not a class</source>
        <extracomment>importing</extracomment>
        <translation>标记是要预测的数值，而不是类别</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>importing</extracomment>
        <translation>导入</translation>
    </message>
    <message>
        <source>Sideways</source>
        <extracomment>importing</extracomment>
        <translation>横排</translation>
    </message>
    <message>
        <source>Header</source>
        <extracomment>importing</extracomment>
        <translation>表头</translation>
    </message>
    <message>
        <source>Regression</source>
        <extracomment>importing</extracomment>
        <translation>回归</translation>
    </message>
    <message>
        <source>The table’s first rows</source>
        <extracomment>importing</extracomment>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>Across</source>
        <extracomment>feature_bar</extracomment>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <extracomment>feature_bar</extracomment>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>importing</extracomment>
        <translation>标记</translation>
    </message>
    <message>
        <source>Column {}</source>
        <extracomment>importing | table.title(choice.label)</extracomment>
        <translation>列 {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <extracomment>importing | count | counted(len(dataset.classes), &apos;class&apos;)</extracomment>
        <translation>{}，{}</translation>
    </message>
    <message>
        <source>{:,} of the points</source>
        <extracomment>residuals | len(targets[sample])</extracomment>
        <translation>其中的 {:,} 个点</translation>
    </message>
    <message>
        <source>column {}</source>
        <extracomment>table | column + 1</extracomment>
        <translation>第 {} 列</translation>
    </message>
    <message>
        <source>Projects, tables and lessons</source>
        <extracomment>opening</extracomment>
        <translation>项目、表格和课程</translation>
    </message>
    <message>
        <source>In round {} the fractions grow too long to print.</source>
        <extracomment>exercises | max(m, 1)</extracomment>
        <translation>第 {} 轮的分数太长，无法排印。</translation>
    </message>
    <message>
        <source>One more round</source>
        <extracomment>lesson bound</extracomment>
        <translation>再来一轮</translation>
    </message>
    <message>
        <source>The bound</source>
        <extracomment>lesson bound</extracomment>
        <translation>误差的上界</translation>
    </message>
    <message>
        <source>A small bound</source>
        <extracomment>lesson bound</extracomment>
        <translation>上界足够小的时候</translation>
    </message>
    <message>
        <source>At 8.5. It gets the points at 3, 4 and 5 wrong. They weighed 1/14 each and have now grown, so e = 3/14 and α = 0.6496. The ensemble still makes three mistakes, because the larger vote wins every disagreement.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>在 8.5 处。它分错 3、4、5 处的点，它们原来的权值各为 1/14（现在已增大），所以 e = 3/14，α = 0.6496。集成模型仍有三个误分类点，因为意见不一致时总是系数大的一方获胜。</translation>
    </message>
    <message>
        <source>The third round</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>第三轮</translation>
    </message>
    <message>
        <source>None. Each point is missed by at most one stump, and the other two outvote it. Here e = 2/11 and α = 0.7520. The book first rounds each light weight to 0.0455, and so prints 0.1820 and 0.7514.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>一个也没有。每个点至多被一个树桩分错，另外两个在表决中胜过它。这里 e = 2/11，α = 0.7520。书中先把较小的权值舍入为 0.0455，所以得到的是 0.1820 和 0.7514。</translation>
    </message>
    <message>
        <source>The first stump cut at 6.5 and moved each side to its own mean, which leaves a mean squared error of 0.1930. The red sticks are the residuals that remain.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>第一个树桩在 6.5 处切分，把两侧各自移到平均值，剩下的均方误差是 0.1930。红色竖线是剩余的残差。</translation>
    </message>
    <message>
        <source>By round 14 every training point is right. The hollow points are kept for testing. Training has not stopped, because no single stump is perfect: each still makes mistakes, and they gain weight for the next.</source>
        <extracomment>lesson margins</extracomment>
        <translation>到第 14 轮，训练点已全部分对。空心点留作测试。训练并没有停止，因为没有哪个树桩是完美的：每个仍会分错一些点，这些点的权值随之增大。</translation>
    </message>
    <message>
        <source>On new points</source>
        <extracomment>lesson margins</extracomment>
        <translation>在新的点上</translation>
    </message>
    <message>
        <source>It is 0.08 again. The later rounds went into widening the smallest margins. That is common when the labels are clean, but it is no promise: see the lesson on label noise.</source>
        <extracomment>lesson margins</extracomment>
        <translation>仍然是 0.08。后来的各轮都用于加大最小的那些间隔。类标记干净时常常如此，但这不是保证：请看关于类标记噪声的课程。</translation>
    </message>
    <message>
        <source>Twenty rounds</source>
        <extracomment>lesson noise</extracomment>
        <translation>二十轮</translation>
    </message>
    <message>
        <source>Three hundred rounds</source>
        <extracomment>lesson noise</extracomment>
        <translation>三百轮</translation>
    </message>
    <message>
        <source>Then why not take larger steps? At rate 1, α is where the normaliser Z is least, and the bound on the error is the product of the Zs. This run has rate 2.</source>
        <extracomment>lesson rate</extracomment>
        <translation>那为什么不把步子迈大些？学习率为 1 时，α 正好使规范化因子 Z 最小，而误差的上界是各轮 Z 的乘积。这次运行的学习率是 2。</translation>
    </message>
    <message>
        <source>Noisy data</source>
        <extracomment>lesson rate</extracomment>
        <translation>含噪的数据</translation>
    </message>
    <message>
        <source>Here gradient boosting fits a noisy curve, and the hollow points are kept for testing. Rate 1, in brown, is far ahead of rate 0.1.</source>
        <extracomment>lesson rate</extracomment>
        <translation>这里用梯度提升拟合一条带噪声的曲线，空心点留作测试。棕色的学习率 1 远远领先于学习率 0.1。</translation>
    </message>
    <message>
        <source>Now both use trees of depth 2, and begin with the same tree. SAMME, in brown, gives the whole tree one α. SAMME.R has no α: each leaf votes by how pure it is.</source>
        <extracomment>lesson samme</extracomment>
        <translation>现在两者都用深度为 2 的树，第一棵树相同。棕色的 SAMME 给整棵树一个 α。SAMME.R 没有 α：每个叶结点按自身的纯度投票。</translation>
    </message>
    <message>
        <source>SAMME.R gets down to 4 of the 300 points. SAMME gets down to 12, and swings widely from round to round. A pure leaf can speak loudly while a mixed one keeps quiet, so each tree says more.</source>
        <extracomment>lesson samme</extracomment>
        <translation>300 个点中，SAMME.R 最少只分错 4 个；SAMME 最少分错 12 个，而且各轮之间起伏很大。纯的叶结点可以大声表态，混杂的则保持沉默，所以每棵树提供的信息更多。</translation>
    </message>
    <message>
        <source>Which gets down to fewer mistakes within 50 rounds?</source>
        <extracomment>lesson samme</extracomment>
        <translation>50 轮之内，哪个能把误分类点降得更少？</translation>
    </message>
    <message>
        <source>With stumps</source>
        <extracomment>lesson samme</extracomment>
        <translation>换成树桩</translation>
    </message>
    <message>
        <source>This time SAMME, whose best round has 36 mistakes against 105. SAMME.R takes each leaf’s shares for probabilities, so it needs a learner that can estimate them.</source>
        <extracomment>lesson samme</extracomment>
        <translation>这次是 SAMME：最好的一轮分错 36 个，而 SAMME.R 是 105 个。SAMME.R 把叶结点中各类的比例当作概率，所以它需要能估计概率的弱分类器。</translation>
    </message>
    <message>
        <source>They get 19 wrong. The classes overlap on these two features, and boosting cannot make up for what the features do not say.</source>
        <extracomment>lesson table</extracomment>
        <translation>它们分错 19 个。两个类在这两个特征上相互重叠，特征没有提供的信息，提升方法也无法弥补。</translation>
    </message>
    <message>
        <source>Now each stump may choose among all 30 features. Each point lies at its score f, against the feature that the round cuts. The first stump gets 17 test points wrong.</source>
        <extracomment>lesson table</extracomment>
        <translation>现在每个树桩可以在全部 30 个特征中选择。每个点按它的得分 f 放置，纵轴是本轮切分的特征。第一个树桩分错 17 个测试点。</translation>
    </message>
    <message>
        <source>Only 6. The rounds have pushed the two classes apart, so that every training point now lies on its own side of 0.</source>
        <extracomment>lesson table</extracomment>
        <translation>只有 6 个。一轮轮下来两个类别被推开，现在每个训练点都在 0 的正确一侧。</translation>
    </message>
    <message>
        <source>After 20 rounds it uses 13 features. Each one’s stumps make a staircase, and f is the sum of these staircases. In the program, click a feature in the list to see its own.</source>
        <extracomment>lesson table</extracomment>
        <translation>20 轮之后，它用到 13 个特征。每个特征的树桩构成一个阶梯，f 就是这些阶梯之和。在程序中单击列表中的特征，可以看到它的阶梯。</translation>
    </message>
    <message>
        <source>In the plane a stump is one vertical or horizontal cut. The best one gets three of these ten points wrong. They are ringed, and have grown heavier for the next round.</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>在平面上，树桩就是竖直或水平地切一刀。最优的树桩在这十个点中分错三个。它们带有圆圈，权值已为下一轮增大。</translation>
    </message>
    <message>
        <source>Three cuts</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>切三刀</translation>
    </message>
    <message>
        <source>None, though every one of those stumps has a weighted error above 0.3. Being a little better than a guess on each new set of weights is all that boosting asks. In the program, press Home and then P to watch it grow.</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>一个也没有，尽管其中每个树桩的分类误差率都高于 0.3。提升方法只要求弱分类器在每个新的权值分布上比随机猜测略好。在程序中按 Home 再按 P，可以看它如何长成。</translation>
    </message>
    <message>
        <source>At which age is the split that goes?</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>被剪掉的划分在哪个年龄？</translation>
    </message>
    <message>
        <source>λ counts like one more point with no residual in every leaf, so a small leaf shrinks most. The youngest users’ leaf now adds 3.06.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>λ 相当于在每个叶结点里多放一个没有残差的点，所以小的叶结点收缩得最多。最年轻用户的叶结点现在加上 3.06。</translation>
    </message>
    <message>
        <source>Opposite corners share a class. In the program, drag on the canvas to try a stump of your own.</source>
        <extracomment>lesson xor</extracomment>
        <translation>对角的两个点属于同一类。在程序中的画布上拖动，试试你自己的树桩。</translation>
    </message>
    <message>
        <source>More points</source>
        <extracomment>lesson xor</extracomment>
        <translation>更多的点</translation>
    </message>
    <message>
        <source>In a random sample some stump nearly always does a little better than a guess, so training goes on. The first gets 89 of the 200 points wrong.</source>
        <extracomment>lesson xor</extracomment>
        <translation>在随机样本中，几乎总有某个树桩比随机猜测略好，所以训练可以继续。第一个树桩在 200 个点中分错 89 个。</translation>
    </message>
    <message>
        <source>import table</source>
        <extracomment>opening</extracomment>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>new canvas</source>
        <extracomment>file</extracomment>
        <translation>新建画布</translation>
    </message>
    <message>
        <source>open example</source>
        <extracomment>examples</extracomment>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>opening</extracomment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>opening</extracomment>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>open project</source>
        <extracomment>opening</extracomment>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Read {}.</source>
        <extracomment>opening | describe_dataset(dataset)</extracomment>
        <translation>读取了 {}。</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy some cells of a table first.</source>
        <extracomment>opening</extracomment>
        <translation>没有可粘贴的文本。请先复制表格中的单元格。</translation>
    </message>
    <message>
        <source>All files</source>
        <extracomment>opening</extracomment>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <extracomment>opening</extracomment>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>No files yet</source>
        <extracomment>opening</extracomment>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>Lessons</source>
        <extracomment>opening</extracomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>{} exists. To replace it, type its full name.</source>
        <extracomment>pickers | meant</extracomment>
        <translation>{} 已存在。要替换它，请输入完整的文件名。</translation>
    </message>
    <message>
        <source>The picture</source>
        <extracomment>help</extracomment>
        <translation>图像</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>pictures</extracomment>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>pictures</extracomment>
        <translation>高度</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>export_dialog</extracomment>
        <translation>复制</translation>
    </message>
    <message>
        <source>pixels</source>
        <extracomment>pictures</extracomment>
        <translation>像素</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>export_dialog</extracomment>
        <translation>保存…</translation>
    </message>
    <message>
        <source>{} (one of {})</source>
        <extracomment>autosave | when | len(self._copies)</extracomment>
        <translation>{}（共 {} 份）</translation>
    </message>
    <message>
        <source>A window closed with unsaved work from {}.</source>
        <extracomment>autosave | when</extracomment>
        <translation>有窗口关闭时留下了未保存的工作，时间是 {}。</translation>
    </message>
    <message>
        <source>Recover</source>
        <extracomment>autosave</extracomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>autosave</extracomment>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Delete it</source>
        <extracomment>autosave</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>recover</source>
        <extracomment>autosave</extracomment>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Save the changes to {}?</source>
        <extracomment>saving | path.name</extracomment>
        <translation>要保存对 {} 的更改吗？</translation>
    </message>
    <message>
        <source>Save these points first?</source>
        <extracomment>saving</extracomment>
        <translation>要先保存这些点吗？</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <extracomment>saving</extracomment>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>{} was changed elsewhere, after this copy was made from it.</source>
        <extracomment>saving | path.name</extracomment>
        <translation>在打开这份副本之后，{} 已在别处被修改。</translation>
    </message>
    <message>
        <source>Save project</source>
        <extracomment>saving</extracomment>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Saved {}.</source>
        <extracomment>saving | path</extracomment>
        <translation>已保存 {}。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>saving</extracomment>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>file</extracomment>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t save</source>
        <extracomment>saving</extracomment>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Project</source>
        <extracomment>saving</extracomment>
        <translation>项目</translation>
    </message>
    <message>
        <source>Project as JSON</source>
        <extracomment>saving</extracomment>
        <translation>JSON 格式的项目</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <extracomment>file</extracomment>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <extracomment>saving</extracomment>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>习题</translation>
    </message>
    <message>
        <source>Save worksheets</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>保存习题</translation>
    </message>
    <message>
        <source>The points on the canvas</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>画布上的点</translation>
    </message>
    <message>
        <source>Variants on a line</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>生成一维习题</translation>
    </message>
    <message>
        <source>Variants in the plane</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>生成二维习题</translation>
    </message>
    <message>
        <source>Wrote {}, and its answer key {}.</source>
        <extracomment>worksheets | path | keys</extracomment>
        <translation>已写入 {} 及其答案 {}。</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>来源(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>轮数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Variants</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>套数(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <extracomment>examples</extracomment>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>thresholds {}</source>
        <extracomment>comparison | tr(&apos; and &apos;).join(lists)</extracomment>
        <translation>阈值 {}</translation>
    </message>
    <message>
        <source>yours in round {:,}: “{}”</source>
        <extracomment>comparison | number | short_rule(run, tree)</extracomment>
        <translation>第 {:,} 轮你的树桩：“{}”</translation>
    </message>
    <message>
        <source>{:,} round</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 轮</translation>
    </message>
    <message>
        <source>{:,} rounds</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 轮</translation>
    </message>
    <message>
        <source>The commas in “{}” are ambiguous: they could separate numbers or mark decimals. Put a space after each, or write decimals with a point.</source>
        <extracomment>numerals | shortened(text)</extracomment>
        <translation>“{}”中的逗号有歧义：既可能是分隔符，也可能是小数点。请在每个逗号后加空格，或用句点作小数点。</translation>
    </message>
    <message>
        <source>The rounds repeat without progress.</source>
        <extracomment>setbacks</extracomment>
        <translation>各轮不断重复，没有进展。</translation>
    </message>
    <message>
        <source>No single {} helps with what is left.</source>
        <extracomment>setbacks | noun</extracomment>
        <translation>任何单独的{}都无法改善剩下的部分。</translation>
    </message>
    <message>
        <source>Use trees of depth {}</source>
        <extracomment>setbacks | cure.depth</extracomment>
        <translation>改用深度为 {} 的树</translation>
    </message>
    <message>
        <source>The loss turned upwards in round {:,}, and went from {} to {}.</source>
        <extracomment>setbacks | setback.number | before | after</extracomment>
        <translation>损失从第 {:,} 轮开始上升，由 {} 升到 {}。</translation>
    </message>
    <message>
        <source>At rate {} the steps overshoot the least loss, most of all in a leaf where the ensemble is sure and wrong.</source>
        <extracomment>setbacks | exact(snapshot.document.settings.rate)</extracomment>
        <translation>学习率为 {} 时，步长越过了损失的最低点；在集成模型很有把握却判错的叶结点中尤其严重。</translation>
    </message>
    <message>
        <source>The same {} rounds repeat without progress.</source>
        <extracomment>setbacks | setback.number</extracomment>
        <translation>同样的 {} 轮不断重复，没有进展。</translation>
    </message>
    <message>
        <source>Points in the same place have different answers, so no model can do better.</source>
        <extracomment>setbacks</extracomment>
        <translation>同一位置的点有不同的答案，所以任何模型都无法做得更好。</translation>
    </message>
    <message>
        <source>At rate 2 each step goes twice as far as the best one, and so gains nothing.</source>
        <extracomment>setbacks</extracomment>
        <translation>学习率为 2 时，每一步都是最佳步长的两倍，所以毫无收获。</translation>
    </message>
    <message>
        <source>Your candidate thresholds may lack a cut that is needed.</source>
        <extracomment>setbacks</extracomment>
        <translation>你给出的候选阈值中可能缺少所需的切分。</translation>
    </message>
    <message>
        <source>A stump looks at one feature, and what is left depends on two together.</source>
        <extracomment>setbacks</extracomment>
        <translation>树桩只看一个特征，而剩下的部分同时取决于两个特征。</translation>
    </message>
    <message>
        <source>Use rate {}</source>
        <extracomment>setbacks | exact(cure.rate)</extracomment>
        <translation>改用学习率 {}</translation>
    </message>
    <message>
        <source>Use all midpoints</source>
        <extracomment>setbacks</extracomment>
        <translation>改用全部中点</translation>
    </message>
    <message>
        <source>{}. It may be open in another program, such as Excel</source>
        <extracomment>disk | error.strerror</extracomment>
        <translation>{}。它可能正在 Excel 等其他程序中打开</translation>
    </message>
    <message>
        <source>Cannot write {}: there is no folder {}.</source>
        <extracomment>disk | path | path.parent</extracomment>
        <translation>无法写入 {}：文件夹 {} 不存在。</translation>
    </message>
    <message>
        <source>Cannot write {}: its folder is read-only.</source>
        <extracomment>disk | path</extracomment>
        <translation>无法写入 {}：所在文件夹是只读的。</translation>
    </message>
    <message>
        <source>Cannot write {}: the points came from that file. Choose another name.</source>
        <extracomment>disk | path</extracomment>
        <translation>无法写入 {}：样本点正是来自这个文件。请换一个名称。</translation>
    </message>
    <message>
        <source>Left out {}, which is constant or mostly empty.</source>
        <extracomment>columns | table.title(last.column)</extracomment>
        <translation>略去了 {}，它是常量或大部分为空。</translation>
    </message>
    <message>
        <source>Column {} is read as {} classes, not as a number to predict.</source>
        <extracomment>columns | title | label.kinds</extracomment>
        <translation>{} 列被读作 {} 个类别，而不是要预测的数值。</translation>
    </message>
    <message>
        <source>{} has no column of exactly two classes: {} holds measurements.</source>
        <extracomment>columns | table.name | title</extracomment>
        <translation>{} 中没有恰好含两个类别的列：{} 是测量值。</translation>
    </message>
    <message>
        <source>Column {} has {} different whole numbers, which could be classes or a number to predict. Say which, with --task.</source>
        <extracomment>columns | title | label.kinds</extracomment>
        <translation>{} 列有 {} 个不同的整数，既可能是类别，也可能是要预测的数值。请用 --task 指明。</translation>
    </message>
    <message>
        <source>There is no encoding “{}”. Try {}.</source>
        <extracomment>encodings | encoding | known</extracomment>
        <translation>没有“{}”这种编码。可以试试 {}。</translation>
    </message>
    <message>
        <source>{} is not {} text: {}.</source>
        <extracomment>encodings | name | encoding | error</extracomment>
        <translation>{} 不是 {} 文本：{}。</translation>
    </message>
    <message>
        <source>Kept the row “{}”, whose numbers are not the totals or means.</source>
        <extracomment>layout | body[-1][0]</extracomment>
        <translation>“{}”这一行的数字不是合计或平均值，因此予以保留。</translation>
    </message>
    <message>
        <source>Change that with {}.</source>
        <extracomment>sheet | self.option</extracomment>
        <translation>可用 {} 更改。</translation>
    </message>
    <message>
        <source>The text is not UTF-8, so its encoding was guessed: {}.</source>
        <extracomment>reading | taken.upper()</extracomment>
        <translation>文本不是 UTF-8，编码是猜测的：{}。</translation>
    </message>
    <message>
        <source>{} is neither text nor a workbook: line {} has a NUL byte. If it is UTF-16, give that as its encoding.</source>
        <extracomment>reading | name | text.count(&apos;
&apos;, 0, nul) + 1</extracomment>
        <translation>{} 既不是文本也不是工作簿：第 {} 行有 NUL 字节。如果它是 UTF-16，请指定该编码。</translation>
    </message>
    <message>
        <source>{} is in LIBSVM format (index:value). Save it as CSV, a column a feature.</source>
        <extracomment>reading | name</extracomment>
        <translation>{} 是 LIBSVM 格式（序号:值）。请另存为 CSV，每个特征一列。</translation>
    </message>
    <message>
        <source>a formula with no stored value. Open the workbook and save it again.</source>
        <extracomment>numbers</extracomment>
        <translation>公式没有保存计算结果。请打开工作簿并重新保存。</translation>
    </message>
    <message>
        <source>Variant {}</source>
        <extracomment>worksheets | index + 1</extracomment>
        <translation>第 {} 套</translation>
    </message>
    <message>
        <source>Editing is on. F6 switches it off.</source>
        <extracomment>teach</extracomment>
        <translation>编辑已开启。按 F6 关闭。</translation>
    </message>
    <message>
        <source>&amp;Points</source>
        <extracomment>examples</extracomment>
        <translation>点数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Noise</source>
        <extracomment>examples</extracomment>
        <translation>噪声(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <extracomment>edit</extracomment>
        <translation>纵轴(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <extracomment>classes</extracomment>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <extracomment>importing</extracomment>
        <translation>编码</translation>
    </message>
    <message>
        <source>File ▸ Choose columns changes that.</source>
        <extracomment>opening</extracomment>
        <translation>可通过“文件 ▸ 选择列”更改。</translation>
    </message>
    <message>
        <source>No installed font has “{}”. Install one, or write LaTeX instead.</source>
        <extracomment>worksheet_pdf | lacking[0]</extracomment>
        <translation>已安装的字体都不含“{}”。请安装相应字体，或改为输出 LaTeX。</translation>
    </message>
    <message>
        <source>--{} makes points up, so it does not go with a FILE.</source>
        <extracomment>worksheet | name</extracomment>
        <translation>--{} 用于生成样本点，不能与 FILE 一起使用。</translation>
    </message>
    <message>
        <source>--{} needs a FILE.</source>
        <extracomment>worksheet | &apos;encoding&apos;</extracomment>
        <translation>--{} 需要与 FILE 一起使用。</translation>
    </message>
    <message>
        <source>Points</source>
        <extracomment>help</extracomment>
        <translation>样本点</translation>
    </message>
    <message>
        <source>Running</source>
        <extracomment>help</extracomment>
        <translation>运行</translation>
    </message>
    <message>
        <source>Teaching</source>
        <extracomment>help</extracomment>
        <translation>教学</translation>
    </message>
    <message>
        <source>&lt;b&gt;Click&lt;/b&gt; to add a point and &lt;b&gt;right-click&lt;/b&gt; for the next class; keys &lt;b&gt;1&lt;/b&gt;–&lt;b&gt;6&lt;/b&gt; choose the class. &lt;b&gt;Drag&lt;/b&gt; a point to move it, or press &lt;b&gt;F3&lt;/b&gt; to type exact numbers. The &lt;b&gt;wheel&lt;/b&gt; zooms, and &lt;b&gt;F&lt;/b&gt; fits the view.</source>
        <extracomment>help</extracomment>
        <translation>&lt;b&gt;单击&lt;/b&gt;添加点，&lt;b&gt;右键单击&lt;/b&gt;添加下一类的点；按 &lt;b&gt;1&lt;/b&gt;–&lt;b&gt;6&lt;/b&gt; 选择类别。&lt;b&gt;拖动&lt;/b&gt;可以移动点，按 &lt;b&gt;F3&lt;/b&gt; 可以输入精确数值。&lt;b&gt;滚轮&lt;/b&gt;缩放，&lt;b&gt;F&lt;/b&gt; 显示全部点。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;Teach&lt;/b&gt; menu has guided lessons and worksheets. &lt;b&gt;F5&lt;/b&gt; presents on the whole screen, where &lt;b&gt;Page Down&lt;/b&gt; and &lt;b&gt;Page Up&lt;/b&gt; step and &lt;b&gt;Esc&lt;/b&gt; leaves.</source>
        <extracomment>help</extracomment>
        <translation>&lt;b&gt;教学&lt;/b&gt;菜单中有引导式课程和习题。&lt;b&gt;F5&lt;/b&gt; 全屏演示，此时 &lt;b&gt;Page Down&lt;/b&gt; 和 &lt;b&gt;Page Up&lt;/b&gt; 前进后退，&lt;b&gt;Esc&lt;/b&gt; 退出。</translation>
    </message>
    <message>
        <source>Click points, press Step and watch boosting learn.</source>
        <extracomment>help</extracomment>
        <translation>点几个点，按“单步”，看提升方法如何学习。</translation>
    </message>
    <message>
        <source>It follows Li Hang’s Statistical Learning Methods. The Chinese translation is model-written.</source>
        <extracomment>help</extracomment>
        <translation>术语与记号依照李航《统计学习方法》。中文翻译由模型撰写。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>edit</extracomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <extracomment>edit</extracomment>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>Click to add a point, or right-click for the next class</source>
        <extracomment>edit</extracomment>
        <translation>单击添加点，右键单击添加下一类的点</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <extracomment>edit</extracomment>
        <translation>喷涂(&amp;B)</translation>
    </message>
    <message>
        <source>Drag to spray points, or right-drag for the next class</source>
        <extracomment>edit</extracomment>
        <translation>拖动喷涂点，按右键拖动喷涂下一类的点</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <extracomment>edit</extracomment>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>Drag a box round points to move, delete or relabel them</source>
        <extracomment>edit</extracomment>
        <translation>框选一些点，以便移动、删除或更改类别</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <extracomment>edit</extracomment>
        <translation>擦除(&amp;E)</translation>
    </message>
    <message>
        <source>Drag over points to remove them</source>
        <extracomment>edit</extracomment>
        <translation>在点上拖动以删除它们</translation>
    </message>
    <message>
        <source>&amp;Pan</source>
        <extracomment>edit</extracomment>
        <translation>平移(&amp;P)</translation>
    </message>
    <message>
        <source>Drag to move the view, as the middle button does with any tool</source>
        <extracomment>edit</extracomment>
        <translation>拖动以平移视图；使用任何工具时也可按中键平移</translation>
    </message>
    <message>
        <source>Place a s&amp;tump</source>
        <extracomment>edit</extracomment>
        <translation>放置树桩(&amp;T)</translation>
    </message>
    <message>
        <source>Drag to place your own stump, and right-click to flip it</source>
        <extracomment>edit</extracomment>
        <translation>拖动以放置你的树桩，右键单击可以翻转</translation>
    </message>
    <message>
        <source>P&amp;robe</source>
        <extracomment>edit</extracomment>
        <translation>探查(&amp;R)</translation>
    </message>
    <message>
        <source>Click a point or an empty spot to see how the votes add up there</source>
        <extracomment>edit</extracomment>
        <translation>单击一个点或空白处，查看该处的表决如何累加</translation>
    </message>
    <message>
        <source>&amp;Add a class</source>
        <extracomment>classes</extracomment>
        <translation>添加类别(&amp;A)</translation>
    </message>
    <message>
        <source>Add a class</source>
        <extracomment>classes</extracomment>
        <translation>添加一个类别</translation>
    </message>
    <message>
        <source>&amp;Rename this class…</source>
        <extracomment>classes</extracomment>
        <translation>重命名此类别(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename the chosen class</source>
        <extracomment>classes</extracomment>
        <translation>重命名选中的类别</translation>
    </message>
    <message>
        <source>Re&amp;move this class</source>
        <extracomment>classes</extracomment>
        <translation>删除此类别(&amp;M)</translation>
    </message>
    <message>
        <source>Remove the chosen class and its points</source>
        <extracomment>classes</extracomment>
        <translation>删除选中的类别及其所有点</translation>
    </message>
    <message>
        <source>Give the selected points this class</source>
        <extracomment>classes</extracomment>
        <translation>把选中的点改为此类别</translation>
    </message>
    <message>
        <source>Take back the last edit</source>
        <extracomment>edit</extracomment>
        <translation>撤销上一次编辑</translation>
    </message>
    <message>
        <source>Make the edit again</source>
        <extracomment>edit</extracomment>
        <translation>重做撤销的编辑</translation>
    </message>
    <message>
        <source>T&amp;ype points</source>
        <extracomment>edit</extracomment>
        <translation>输入样本点(&amp;Y)</translation>
    </message>
    <message>
        <source>Enter or change points in a table</source>
        <extracomment>edit</extracomment>
        <translation>在表格中输入或修改点</translation>
    </message>
    <message>
        <source>Cha&amp;nge settings</source>
        <extracomment>edit</extracomment>
        <translation>更改设置(&amp;N)</translation>
    </message>
    <message>
        <source>The algorithm, rounds, rate and depth</source>
        <extracomment>edit</extracomment>
        <translation>算法、轮数、学习率和深度</translation>
    </message>
    <message>
        <source>&amp;Tool</source>
        <extracomment>edit</extracomment>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Cla&amp;ss</source>
        <extracomment>classes</extracomment>
        <translation>类别(&amp;S)</translation>
    </message>
    <message>
        <source>Rename a&amp;xes…</source>
        <extracomment>edit</extracomment>
        <translation>重命名坐标轴(&amp;X)…</translation>
    </message>
    <message>
        <source>Give the features names of your own</source>
        <extracomment>edit</extracomment>
        <translation>给特征起你自己的名字</translation>
    </message>
    <message>
        <source>Snap to &amp;grid</source>
        <extracomment>edit</extracomment>
        <translation>对齐网格(&amp;G)</translation>
    </message>
    <message>
        <source>Put points on the grid’s crossings</source>
        <extracomment>edit</extracomment>
        <translation>把点放在网格交点上</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <extracomment>edit</extracomment>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select every point</source>
        <extracomment>edit</extracomment>
        <translation>选择所有点</translation>
    </message>
    <message>
        <source>Re&amp;label selection</source>
        <extracomment>classes</extracomment>
        <translation>更改所选点的类别(&amp;L)</translation>
    </message>
    <message>
        <source>Keep the selected points out of training, or put them back</source>
        <extracomment>edit</extracomment>
        <translation>让选中的点不参加训练，或让它们重新参加</translation>
    </message>
    <message>
        <source>&amp;Delete selection</source>
        <extracomment>edit</extracomment>
        <translation>删除所选点(&amp;D)</translation>
    </message>
    <message>
        <source>Remove the selected points</source>
        <extracomment>edit</extracomment>
        <translation>删除选中的点</translation>
    </message>
    <message>
        <source>Cl&amp;ear all points</source>
        <extracomment>edit</extracomment>
        <translation>清除所有点(&amp;E)</translation>
    </message>
    <message>
        <source>Remove every point</source>
        <extracomment>edit</extracomment>
        <translation>删除全部点</translation>
    </message>
    <message>
        <source>&amp;Copy table of rounds</source>
        <extracomment>edit</extracomment>
        <translation>复制各轮结果表(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the table for a spreadsheet</source>
        <extracomment>edit</extracomment>
        <translation>复制表格，以便粘贴到电子表格</translation>
    </message>
    <message>
        <source>Copy p&amp;icture</source>
        <extracomment>edit</extracomment>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy the canvas as an image</source>
        <extracomment>edit</extracomment>
        <translation>把画布复制为图片</translation>
    </message>
    <message>
        <source>&amp;Paste table…</source>
        <extracomment>edit</extracomment>
        <translation>粘贴表格(&amp;P)…</translation>
    </message>
    <message>
        <source>Import cells copied from a spreadsheet</source>
        <extracomment>edit</extracomment>
        <translation>导入从电子表格复制的单元格</translation>
    </message>
    <message>
        <source>Add points of this class</source>
        <extracomment>classes</extracomment>
        <translation>添加此类别的点</translation>
    </message>
    <message>
        <source>Snap points to the grid</source>
        <extracomment>edit</extracomment>
        <translation>点对齐到网格</translation>
    </message>
    <message>
        <source>Mark selected</source>
        <extracomment>edit</extracomment>
        <translation>标记所选点</translation>
    </message>
    <message>
        <source>Ex&amp;plore</source>
        <extracomment>explore</extracomment>
        <translation>探索(&amp;P)</translation>
    </message>
    <message>
        <source>Maths</source>
        <extracomment>maths</extracomment>
        <translation>公式</translation>
    </message>
    <message>
        <source>The round’s formulas with their numbers, and slow motion</source>
        <extracomment>maths</extracomment>
        <translation>代入数值的本轮公式，以及分步演示</translation>
    </message>
    <message>
        <source>Why stump?</source>
        <extracomment>why_stump</extracomment>
        <translation>为何选它</translation>
    </message>
    <message>
        <source>Why α?</source>
        <extracomment>why_alpha</extracomment>
        <translation>α 的由来</translation>
    </message>
    <message>
        <source>The curve that α minimises</source>
        <extracomment>why_alpha</extracomment>
        <translation>α 所极小化的曲线</translation>
    </message>
    <message>
        <source>Your turn</source>
        <extracomment>your_turn</extracomment>
        <translation>你来试试</translation>
    </message>
    <message>
        <source>Place a stump of your own, and play it</source>
        <extracomment>your_turn</extracomment>
        <translation>放置你自己的树桩，并采用它</translation>
    </message>
    <message>
        <source>Inspect</source>
        <extracomment>inspector</extracomment>
        <translation>单点</translation>
    </message>
    <message>
        <source>The weight of one point, and the votes at any spot</source>
        <extracomment>inspector</extracomment>
        <translation>一个点的权值，以及任意位置的表决</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>testing</extracomment>
        <translation>测试</translation>
    </message>
    <message>
        <source>Hold points out, and see the error on them</source>
        <extracomment>testing</extracomment>
        <translation>留出一些点，查看在它们上面的误差</translation>
    </message>
    <message>
        <source>Margins</source>
        <extracomment>margins</extracomment>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>compare</extracomment>
        <translation>对比</translation>
    </message>
    <message>
        <source>&amp;Lower its threshold</source>
        <extracomment>explore</extracomment>
        <translation>减小阈值(&amp;L)</translation>
    </message>
    <message>
        <source>Move your stump to the candidate below</source>
        <extracomment>explore</extracomment>
        <translation>把你的树桩移到更小的候选阈值</translation>
    </message>
    <message>
        <source>&amp;Raise its threshold</source>
        <extracomment>explore</extracomment>
        <translation>增大阈值(&amp;R)</translation>
    </message>
    <message>
        <source>Move your stump to the candidate above</source>
        <extracomment>explore</extracomment>
        <translation>把你的树桩移到更大的候选阈值</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <extracomment>explore</extracomment>
        <translation>翻转(&amp;F)</translation>
    </message>
    <message>
        <source>Reveal the &amp;best</source>
        <extracomment>explore</extracomment>
        <translation>揭晓最优(&amp;B)</translation>
    </message>
    <message>
        <source>Show the stump with the least error</source>
        <extracomment>explore</extracomment>
        <translation>显示分类误差率最小的树桩</translation>
    </message>
    <message>
        <source>Play &amp;mine</source>
        <extracomment>explore</extracomment>
        <translation>采用我的(&amp;M)</translation>
    </message>
    <message>
        <source>Make your stump the next round</source>
        <extracomment>explore</extracomment>
        <translation>用你的树桩作为下一轮</translation>
    </message>
    <message>
        <source>&amp;Take my stump back</source>
        <extracomment>explore</extracomment>
        <translation>撤回我的树桩(&amp;T)</translation>
    </message>
    <message>
        <source>Leave this round to the algorithm</source>
        <extracomment>explore</extracomment>
        <translation>这一轮交给算法选择</translation>
    </message>
    <message>
        <source>&amp;Your stump</source>
        <extracomment>explore</extracomment>
        <translation>你的树桩(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Hold out test points</source>
        <extracomment>explore</extracomment>
        <translation>留出测试点(&amp;H)</translation>
    </message>
    <message>
        <source>Keep a random share of the points out of training</source>
        <extracomment>explore</extracomment>
        <translation>随机留出一部分点，不参加训练</translation>
    </message>
    <message>
        <source>&amp;Train on all points</source>
        <extracomment>explore</extracomment>
        <translation>全部点用于训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pin this run</source>
        <extracomment>explore</extracomment>
        <translation>固定这次运行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <extracomment>explore</extracomment>
        <translation>取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Hold out</source>
        <extracomment>explore</extracomment>
        <translation>留出</translation>
    </message>
    <message>
        <source>Train on all</source>
        <extracomment>explore</extracomment>
        <translation>全部训练</translation>
    </message>
    <message>
        <source>Flip labels</source>
        <extracomment>explore</extracomment>
        <translation>翻转类标记</translation>
    </message>
    <message>
        <source>Blobs…</source>
        <extracomment>examples</extracomment>
        <translation>两团点…</translation>
    </message>
    <message>
        <source>Circles…</source>
        <extracomment>examples</extracomment>
        <translation>同心圆…</translation>
    </message>
    <message>
        <source>Moons…</source>
        <extracomment>examples</extracomment>
        <translation>双月形…</translation>
    </message>
    <message>
        <source>XOR…</source>
        <extracomment>examples</extracomment>
        <translation>异或…</translation>
    </message>
    <message>
        <source>Spirals…</source>
        <extracomment>examples</extracomment>
        <translation>螺旋…</translation>
    </message>
    <message>
        <source>Chequerboard…</source>
        <extracomment>examples</extracomment>
        <translation>棋盘…</translation>
    </message>
    <message>
        <source>Noisy sine…</source>
        <extracomment>examples</extracomment>
        <translation>含噪正弦…</translation>
    </message>
    <message>
        <source>Steps with outliers…</source>
        <extracomment>examples</extracomment>
        <translation>含离群点的阶梯…</translation>
    </message>
    <message>
        <source>Hill…</source>
        <extracomment>examples</extracomment>
        <translation>山丘…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>file</extracomment>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Random points, with a size, noise and seed</source>
        <extracomment>examples</extracomment>
        <translation>随机生成点，可设定数量、噪声和种子</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <extracomment>examples</extracomment>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;1 feature</source>
        <extracomment>file</extracomment>
        <translation>1 个特征(&amp;1)</translation>
    </message>
    <message>
        <source>Start again; a point’s height is its target</source>
        <extracomment>file</extracomment>
        <translation>重新开始；点的高度是目标值</translation>
    </message>
    <message>
        <source>&amp;2 features</source>
        <extracomment>file</extracomment>
        <translation>2 个特征(&amp;2)</translation>
    </message>
    <message>
        <source>Start again; a point’s colour is its target</source>
        <extracomment>file</extracomment>
        <translation>重新开始；点的颜色是目标值</translation>
    </message>
    <message>
        <source>New &amp;2D canvas</source>
        <extracomment>file</extracomment>
        <translation>新建二维画布(&amp;2)</translation>
    </message>
    <message>
        <source>Start again with two features</source>
        <extracomment>file</extracomment>
        <translation>以两个特征重新开始</translation>
    </message>
    <message>
        <source>New &amp;1D canvas</source>
        <extracomment>file</extracomment>
        <translation>新建一维画布(&amp;1)</translation>
    </message>
    <message>
        <source>Start again on a number line</source>
        <extracomment>file</extracomment>
        <translation>在数轴上重新开始</translation>
    </message>
    <message>
        <source>New re&amp;gression</source>
        <extracomment>file</extracomment>
        <translation>新建回归(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>file</extracomment>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a project or a lesson, or import a table</source>
        <extracomment>file</extracomment>
        <translation>打开项目或课程，或导入表格</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <extracomment>file</extracomment>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Choose &amp;columns…</source>
        <extracomment>file</extracomment>
        <translation>选择列(&amp;C)…</translation>
    </message>
    <message>
        <source>Import the last table again, in another way</source>
        <extracomment>file</extracomment>
        <translation>换一种方式重新导入上一个表格</translation>
    </message>
    <message>
        <source>Save the points, the settings and the round shown</source>
        <extracomment>file</extracomment>
        <translation>保存样本点、设置和当前轮次</translation>
    </message>
    <message>
        <source>Save the project under another name</source>
        <extracomment>file</extracomment>
        <translation>用另一个名字保存项目</translation>
    </message>
    <message>
        <source>The model at the round shown, as JSON, Python or ONNX</source>
        <extracomment>exporting</extracomment>
        <translation>当前轮次的模型，格式为 JSON、Python 或 ONNX</translation>
    </message>
    <message>
        <source>The points, weights and predictions, as CSV</source>
        <extracomment>exporting</extracomment>
        <translation>样本点、权值和预测值，格式为 CSV</translation>
    </message>
    <message>
        <source>The table as CSV, LaTeX or Markdown</source>
        <extracomment>exporting</extracomment>
        <translation>把表格导出为 CSV、LaTeX 或 Markdown</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>file</extracomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close the window</source>
        <extracomment>file</extracomment>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>How many rounds Play runs in a second</source>
        <extracomment>run</extracomment>
        <translation>播放时每秒运行的轮数</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <extracomment>run</extracomment>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <extracomment>run</extracomment>
        <translation>单步(&amp;S)</translation>
    </message>
    <message>
        <source>Run one round</source>
        <extracomment>run</extracomment>
        <translation>运行一轮</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <extracomment>run</extracomment>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Go back one round</source>
        <extracomment>run</extracomment>
        <translation>后退一轮</translation>
    </message>
    <message>
        <source>&amp;Next phase</source>
        <extracomment>run</extracomment>
        <translation>下一分步(&amp;N)</translation>
    </message>
    <message>
        <source>Slow motion: the next part of a round</source>
        <extracomment>run</extracomment>
        <translation>分步演示：一轮中的下一步</translation>
    </message>
    <message>
        <source>Pre&amp;vious phase</source>
        <extracomment>run</extracomment>
        <translation>上一分步(&amp;V)</translation>
    </message>
    <message>
        <source>Slow motion: the part before</source>
        <extracomment>run</extracomment>
        <translation>分步演示：上一步</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>run</extracomment>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <extracomment>run</extracomment>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <extracomment>run</extracomment>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Run to the &amp;last round</source>
        <extracomment>run</extracomment>
        <translation>运行到最后一轮(&amp;L)</translation>
    </message>
    <message>
        <source>Run to the last round</source>
        <extracomment>run</extracomment>
        <translation>运行到最后一轮</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <extracomment>run</extracomment>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>Reset to round 0</source>
        <extracomment>run</extracomment>
        <translation>回到第 0 轮</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <extracomment>run</extracomment>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>Stop a long run where it is</source>
        <extracomment>run</extracomment>
        <translation>让耗时的训练就地停下</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <extracomment>teach | &apos;teach_menu&apos;</extracomment>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>help</extracomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Give this answer to the lesson’s question</source>
        <extracomment>teach</extracomment>
        <translation>用这个选项回答课程中的问题</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <extracomment>teach</extracomment>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson file of your own</source>
        <extracomment>teach</extracomment>
        <translation>打开你自己的课程文件</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <extracomment>teach</extracomment>
        <translation>作答(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <extracomment>teach</extracomment>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>Put the lesson away, and keep its points</source>
        <extracomment>teach</extracomment>
        <translation>收起课程，保留其中的点</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <extracomment>teach</extracomment>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Full screen, with large type and only the essentials</source>
        <extracomment>teach</extracomment>
        <translation>全屏大字，只显示要点</translation>
    </message>
    <message>
        <source>&amp;Edit while presenting</source>
        <extracomment>teach</extracomment>
        <translation>演示时允许编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Let clicks and keys change the points while presenting</source>
        <extracomment>teach</extracomment>
        <translation>演示时允许用鼠标和按键修改样本点</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <extracomment>teach</extracomment>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>The lesson’s next page, or else the next round or phase</source>
        <extracomment>teach</extracomment>
        <translation>课程的下一页；没有课程时为下一轮或下一分步</translation>
    </message>
    <message>
        <source>&amp;Backward</source>
        <extracomment>teach</extracomment>
        <translation>回退(&amp;B)</translation>
    </message>
    <message>
        <source>The lesson’s previous page, or else the round or phase before</source>
        <extracomment>teach</extracomment>
        <translation>课程的上一页；没有课程时为上一轮或上一分步</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <extracomment>teach</extracomment>
        <translation>习题(&amp;W)…</translation>
    </message>
    <message>
        <source>Exercise sheets and their answer key, as PDF or LaTeX</source>
        <extracomment>teach</extracomment>
        <translation>习题及其答案，格式为 PDF 或 LaTeX</translation>
    </message>
    <message>
        <source>&amp;How to use it</source>
        <extracomment>help</extracomment>
        <translation>使用说明(&amp;H)</translation>
    </message>
    <message>
        <source>The mouse, the keys and the picture</source>
        <extracomment>help</extracomment>
        <translation>鼠标、按键和图像的含义</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <extracomment>help</extracomment>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Every command that has a key</source>
        <extracomment>help</extracomment>
        <translation>所有带快捷键的命令</translation>
    </message>
    <message>
        <source>&amp;About AdaBoost GUI</source>
        <extracomment>help</extracomment>
        <translation>关于 AdaBoost GUI(&amp;A)</translation>
    </message>
    <message>
        <source>The version, and what it is built on</source>
        <extracomment>help</extracomment>
        <translation>版本及所用的库</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>view</extracomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <extracomment>view</extracomment>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Light or dark, as the desktop is</source>
        <extracomment>view</extracomment>
        <translation>浅色或深色，与桌面一致</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>view</extracomment>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dark on white</source>
        <extracomment>view</extracomment>
        <translation>白底深色字</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>view</extracomment>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>White on dark</source>
        <extracomment>view</extracomment>
        <translation>深底白色字</translation>
    </message>
    <message>
        <source>The desktop’s language</source>
        <extracomment>view</extracomment>
        <translation>桌面所用的语言</translation>
    </message>
    <message>
        <source>&amp;Larger</source>
        <extracomment>view</extracomment>
        <translation>放大(&amp;L)</translation>
    </message>
    <message>
        <source>Make all text larger</source>
        <extracomment>view</extracomment>
        <translation>放大所有文字</translation>
    </message>
    <message>
        <source>&amp;Smaller</source>
        <extracomment>view</extracomment>
        <translation>缩小(&amp;S)</translation>
    </message>
    <message>
        <source>Make all text smaller</source>
        <extracomment>view</extracomment>
        <translation>缩小所有文字</translation>
    </message>
    <message>
        <source>&amp;Usual</source>
        <extracomment>view</extracomment>
        <translation>默认(&amp;U)</translation>
    </message>
    <message>
        <source>Go back to the usual size of text</source>
        <extracomment>view</extracomment>
        <translation>恢复默认的文字大小</translation>
    </message>
    <message>
        <source>&amp;Fit view</source>
        <extracomment>view</extracomment>
        <translation>显示全部(&amp;F)</translation>
    </message>
    <message>
        <source>Bring all the points into view</source>
        <extracomment>view</extracomment>
        <translation>让所有点都进入视野</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <extracomment>view</extracomment>
        <translation>放大画布(&amp;I)</translation>
    </message>
    <message>
        <source>Look closer at the middle of the canvas</source>
        <extracomment>view</extracomment>
        <translation>放大画布的中部</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <extracomment>view</extracomment>
        <translation>缩小画布(&amp;O)</translation>
    </message>
    <message>
        <source>See more of the canvas</source>
        <extracomment>view</extracomment>
        <translation>看到画布上更大的范围</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <extracomment>view</extracomment>
        <translation>区域(&amp;R)</translation>
    </message>
    <message>
        <source>Show or hide the ensemble’s classes, stronger where surer</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏集成模型判定的类别，越有把握颜色越深</translation>
    </message>
    <message>
        <source>&amp;Boundary</source>
        <extracomment>view</extracomment>
        <translation>边界(&amp;B)</translation>
    </message>
    <message>
        <source>Show or hide the ensemble’s boundary or curve</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏集成模型的边界或曲线</translation>
    </message>
    <message>
        <source>This round’s &amp;learner</source>
        <extracomment>view</extracomment>
        <translation>本轮的弱学习器(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide this round’s stump or tree</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏本轮的树桩或树</translation>
    </message>
    <message>
        <source>&amp;Earlier learners</source>
        <extracomment>view</extracomment>
        <translation>之前的弱学习器(&amp;E)</translation>
    </message>
    <message>
        <source>Show or hide earlier splits, weighted by their vote</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏之前的切分，系数越大越明显</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <extracomment>view</extracomment>
        <translation>误分类点(&amp;M)</translation>
    </message>
    <message>
        <source>Show or hide the rings round mistakes, or the residuals</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏误分类点的圆圈，或残差</translation>
    </message>
    <message>
        <source>&amp;Weights as numbers</source>
        <extracomment>view</extracomment>
        <translation>权值的数值(&amp;W)</translation>
    </message>
    <message>
        <source>Show or hide each weight, for up to 30 points</source>
        <extracomment>view</extracomment>
        <translation>显示或隐藏每个点的权值，最多 30 个点</translation>
    </message>
    <message>
        <source>The rounds as a table</source>
        <extracomment>sequence</extracomment>
        <translation>以表格显示各轮</translation>
    </message>
    <message>
        <source>E&amp;xact fractions</source>
        <extracomment>view</extracomment>
        <translation>精确分数(&amp;X)</translation>
    </message>
    <message>
        <source>Write errors and weights as fractions: AdaBoost at rate 1, up to 30 points</source>
        <extracomment>view</extracomment>
        <translation>用分数表示误差率和权值：限 AdaBoost、学习率为 1、最多 30 个点</translation>
    </message>
    <message>
        <source>&amp;Notation</source>
        <extracomment>view</extracomment>
        <translation>记号(&amp;N)</translation>
    </message>
    <message>
        <source>Text si&amp;ze</source>
        <extracomment>view</extracomment>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <extracomment>view</extracomment>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>view</extracomment>
        <translation>语言 (Language)(&amp;G)</translation>
    </message>
    <message>
        <source>Reset la&amp;yout</source>
        <extracomment>view</extracomment>
        <translation>重置布局(&amp;Y)</translation>
    </message>
    <message>
        <source>Give every panel its usual size</source>
        <extracomment>view</extracomment>
        <translation>把各面板恢复为默认大小</translation>
    </message>
    <message>
        <source>Switch to this language</source>
        <extracomment>view</extracomment>
        <translation>切换到这种语言</translation>
    </message>
    <message>
        <source>Fractions</source>
        <extracomment>view</extracomment>
        <translation>分数</translation>
    </message>
    <message>
        <source>take back stump</source>
        <extracomment>explore</extracomment>
        <translation>撤回树桩</translation>
    </message>
    <message>
        <source>Now change a setting.</source>
        <extracomment>runs</extracomment>
        <translation>现在请改变一项设置。</translation>
    </message>
    <message>
        <source> and </source>
        <extracomment>comparison</extracomment>
        <translation> 与 </translation>
    </message>
    <message>
        <source>Share</source>
        <extracomment>share_fields</extracomment>
        <translation>比例</translation>
    </message>
    <message>
        <source>How many of the points to pick</source>
        <extracomment>share_fields</extracomment>
        <translation>选取多少点</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>share_fields</extracomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed picks the same points</source>
        <extracomment>share_fields</extracomment>
        <translation>种子相同，选出的点也相同</translation>
    </message>
    <message>
        <source>Formulas</source>
        <extracomment>formulas</extracomment>
        <translation>公式</translation>
    </message>
    <message>
        <source>Click a point, or any empty spot, on the canvas.</source>
        <extracomment>inspector</extracomment>
        <translation>请在画布上单击一个点或任意空白处。</translation>
    </message>
    <message>
        <source>Share of the vote for this answer or less</source>
        <extracomment>inspector</extracomment>
        <translation>输出不超过该值的树所占的系数比例</translation>
    </message>
    <message>
        <source>At {}</source>
        <extracomment>inspector | where</extracomment>
        <translation>在 {} 处</translation>
    </message>
    <message>
        <source>{}, at {}</source>
        <extracomment>inspector | point_name(dataset, row) | where</extracomment>
        <translation>{}，位于 {}</translation>
    </message>
    <message>
        <source>their sum with f₀</source>
        <extracomment>inspector</extracomment>
        <translation>连同 f₀ 的累计和</translation>
    </message>
    <message>
        <source>their sum</source>
        <extracomment>inspector</extracomment>
        <translation>累计和</translation>
    </message>
    <message>
        <source>{}, target {}</source>
        <extracomment>inspector | title | with_minus_sign(exact(dataset.targets[row]))</extracomment>
        <translation>{}，目标值 {}</translation>
    </message>
    <message>
        <source>Its {} after each round</source>
        <extracomment>inspector | name</extracomment>
        <translation>每轮之后它的{}</translation>
    </message>
    <message>
        <source>Each round’s vote here</source>
        <extracomment>inspector</extracomment>
        <translation>各轮在此处的投票</translation>
    </message>
    <message>
        <source>a tree: its step is its vote</source>
        <extracomment>inspector</extracomment>
        <translation>一棵树：台阶高度是其系数</translation>
    </message>
    <message>
        <source>answer</source>
        <extracomment>inspector</extracomment>
        <translation>输出</translation>
    </message>
    <message>
        <source>for {}</source>
        <extracomment>inspector | voted_name(dataset, vote)</extracomment>
        <translation>支持 {}</translation>
    </message>
    <message>
        <source>down</source>
        <extracomment>inspector</extracomment>
        <translation>向下</translation>
    </message>
    <message>
        <source>up</source>
        <extracomment>inspector</extracomment>
        <translation>向上</translation>
    </message>
    <message>
        <source>Loss against the margin y·f(x)</source>
        <extracomment>losses</extracomment>
        <translation>损失随间隔 y·f(x) 的变化</translation>
    </message>
    <message>
        <source>Every margin is infinite, so every loss is 0.</source>
        <extracomment>losses</extracomment>
        <translation>所有间隔都是无穷大，所以损失全为 0。</translation>
    </message>
    <message>
        <source>exponential</source>
        <extracomment>losses</extracomment>
        <translation>指数</translation>
    </message>
    <message>
        <source>logistic</source>
        <extracomment>losses</extracomment>
        <translation>逻辑斯谛</translation>
    </message>
    <message>
        <source>flipped</source>
        <extracomment>terms</extracomment>
        <translation>翻转点</translation>
    </message>
    <message>
        <source>Share of the points with at most this margin</source>
        <extracomment>margins</extracomment>
        <translation>间隔不超过该值的点所占的比例</translation>
    </message>
    <message>
        <source>Round {:,}: least margin {}, median {}.</source>
        <extracomment>margins | number | least | median</extracomment>
        <translation>第 {:,} 轮：最小间隔 {}，中位数 {}。</translation>
    </message>
    <message>
        <source>round {:,}</source>
        <extracomment>margins | at</extracomment>
        <translation>第 {:,} 轮</translation>
    </message>
    <message>
        <source>margin</source>
        <extracomment>terms</extracomment>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Notation</source>
        <extracomment>controls</extracomment>
        <translation>记号</translation>
    </message>
    <message>
        <source>Whose notation to write in</source>
        <extracomment>controls</extracomment>
        <translation>使用谁的记号</translation>
    </message>
    <message>
        <source>Round {:,}: {}</source>
        <extracomment>maths | snapshot.number | phase_title(snapshot, phase)</extracomment>
        <translation>第 {:,} 轮：{}</translation>
    </message>
    <message>
        <source>{}, on D{}</source>
        <extracomment>maths | highlight.caption | subscript(number)</extracomment>
        <translation>{}，权值分布为 D{}</translation>
    </message>
    <message>
        <source>residuals’ total size</source>
        <extracomment>noise</extracomment>
        <translation>残差总量</translation>
    </message>
    <message>
        <source>{}: {:.1%} of the {} at the start, and {:.1%} after round {:,}.</source>
        <extracomment>noise</extracomment>
        <translation>{0}：开始时占{2}的 {1:.1%}，第 {4:,} 轮后占 {3:.1%}。</translation>
    </message>
    <message>
        <source>share</source>
        <extracomment>noise</extracomment>
        <translation>比例</translation>
    </message>
    <message>
        <source>The flipped points’ share</source>
        <extracomment>noise</extracomment>
        <translation>翻转点所占的比例</translation>
    </message>
    <message>
        <source>Press Step to run the first round.</source>
        <extracomment>base</extracomment>
        <translation>按“单步”运行第一轮。</translation>
    </message>
    <message>
        <source>The next {} is fitted to {}.</source>
        <extracomment>residuals | name | tr(wording_of(snapshot).fitted_to)</extracomment>
        <translation>下一棵{}拟合的是{}。</translation>
    </message>
    <message>
        <source>What round {:,} will fit</source>
        <extracomment>residuals | snapshot.number + 1</extracomment>
        <translation>第 {:,} 轮将要拟合的对象</translation>
    </message>
    <message>
        <source>a point</source>
        <extracomment>averaging</extracomment>
        <translation>样本点</translation>
    </message>
    <message>
        <source>a leaf’s mean</source>
        <extracomment>residuals</extracomment>
        <translation>叶结点的平均值</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <extracomment>testing</extracomment>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Rows are true classes; columns are predictions.</source>
        <extracomment>testing</extracomment>
        <translation>行是真实类别，列是预测类别。</translation>
    </message>
    <message>
        <source>{} at round {:,}: {:,} of {:,} right</source>
        <extracomment>testing | which | snapshot.number | right | counts.sum()</extracomment>
        <translation>第 {1:,} 轮的{0}：{3:,} 个中分对 {2:,} 个</translation>
    </message>
    <message>
        <source>change test share</source>
        <extracomment>controls</extracomment>
        <translation>更改测试比例</translation>
    </message>
    <message>
        <source>{}, drawn hollow, and never used in training.</source>
        <extracomment>testing | counted(count, &apos;test point&apos;)</extracomment>
        <translation>{}，画成空心，不参加训练。</translation>
    </message>
    <message>
        <source>Test points</source>
        <extracomment>testing</extracomment>
        <translation>测试点</translation>
    </message>
    <message>
        <source>Training points</source>
        <extracomment>testing</extracomment>
        <translation>训练点</translation>
    </message>
    <message>
        <source>How the weight is shared</source>
        <extracomment>weight_bar</extracomment>
        <translation>权值如何分配</translation>
    </message>
    <message>
        <source>{} is least at {} = {}</source>
        <extracomment>why_alpha | curve.name | curve.variable | decimal(curve.best)</extracomment>
        <translation>{} 在 {} = {} 处最小</translation>
    </message>
    <message>
        <source>This learner makes no mistake, so Z falls for ever as its vote grows: α is ∞.</source>
        <extracomment>why_alpha</extracomment>
        <translation>这个弱分类器没有分错任何点，系数越大 Z 越小，所以 α 为 ∞。</translation>
    </message>
    <message>
        <source>{} has no minimum</source>
        <extracomment>why_alpha | curve.name</extracomment>
        <translation>{} 没有最小值</translation>
    </message>
    <message>
        <source>minimum {}</source>
        <extracomment>why_alpha | decimal(least)</extracomment>
        <translation>最小值 {}</translation>
    </message>
    <message>
        <source>mistakes {}</source>
        <extracomment>why_alpha | decimal(wrong[-1])</extracomment>
        <translation>误分类点 {}</translation>
    </message>
    <message>
        <source>tree for class {} (choose another in the toolbar)</source>
        <extracomment>tree | name</extracomment>
        <translation>类别 {} 的树（可在工具栏中改选类别）</translation>
    </message>
    <message>
        <source>Candidate splits</source>
        <extracomment>why_stump</extracomment>
        <translation>候选切分</translation>
    </message>
    <message>
        <source>The {} is fitted to {}.</source>
        <extracomment>candidates | name | tr(wording_of(snapshot).fitted_to)</extracomment>
        <translation>这棵{}拟合的是{}。</translation>
    </message>
    <message>
        <source>Its first split leaves the least squared error about each side’s mean.</source>
        <extracomment>candidates</extracomment>
        <translation>它的首次切分使两侧相对各自平均值的平方误差最小。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <extracomment>candidates</extracomment>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>The weights are scaled to average 1.</source>
        <extracomment>candidates</extracomment>
        <translation>权值已缩放到平均为 1。</translation>
    </message>
    <message>
        <source>threshold</source>
        <extracomment>candidates</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>chosen</source>
        <extracomment>candidates</extracomment>
        <translation>选中</translation>
    </message>
    <message>
        <source>the best two classes</source>
        <extracomment>candidates</extracomment>
        <translation>最优的两个类</translation>
    </message>
    <message>
        <source>{} at or below</source>
        <extracomment>candidates | class_name(dataset, shape)</extracomment>
        <translation>不超过阈值判为 {}</translation>
    </message>
    <message>
        <source>tied</source>
        <extracomment>candidates</extracomment>
        <translation>并列</translation>
    </message>
    <message>
        <source>chosen: the constant rule</source>
        <extracomment>candidates</extracomment>
        <translation>选中：常数规则</translation>
    </message>
    <message>
        <source>A stump that you play stays at its threshold when the points change, and its error and α are worked out afresh. While it is no better than chance, the algorithm chooses in its place.</source>
        <extracomment>your_turn</extracomment>
        <translation>样本点改变时，你采用的树桩保持阈值不变，误差率和 α 会重新计算。若它不再优于随机猜测，则由算法代为选择。</translation>
    </message>
    <message>
        <source>Drag across the canvas, or press [ and ], to place it. Try to get the least weight wrong.</source>
        <extracomment>your_turn</extracomment>
        <translation>在画布上拖动，或按 [ 和 ] 来放置。尽量让误分类点的权值之和最小。</translation>
    </message>
    <message>
        <source>There is no next round to play.</source>
        <extracomment>your_turn</extracomment>
        <translation>没有下一轮了。</translation>
    </message>
    <message>
        <source>Your stump for round {:,}</source>
        <extracomment>your_turn | number + 1</extracomment>
        <translation>你的第 {:,} 轮树桩</translation>
    </message>
    <message>
        <source>Error {}, from {}</source>
        <extracomment>your_turn | written(error) | mistakes</extracomment>
        <translation>误差率 {}，来自 {}</translation>
    </message>
    <message>
        <source>its mistakes {}</source>
        <extracomment>your_turn | written(error)</extracomment>
        <translation>误分类点 {}</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>web_page</extracomment>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>web_page</extracomment>
        <translation>下一页</translation>
    </message>
    <message>
        <source>page {} of {}</source>
        <extracomment>web_page | slide.page | lesson.slides[-1].page</extracomment>
        <translation>第 {} 页，共 {} 页</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>web_page</extracomment>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>You predicted right.</source>
        <extracomment>lesson</extracomment>
        <translation>猜对了。</translation>
    </message>
    <message>
        <source>You predicted {}, and it is {}.</source>
        <extracomment>lesson | CHOICE_LETTERS[given] | CHOICE_LETTERS[self.answer]</extracomment>
        <translation>你选了 {}，答案是 {}。</translation>
    </message>
    <message>
        <source>Type in the last row to add a point. Weights are relative.</source>
        <extracomment>points</extracomment>
        <translation>在最后一行输入即可添加点。权值是相对的。</translation>
    </message>
    <message>
        <source>“{}” is not a class, and there can be only {}.</source>
        <extracomment>points_model | text | MOST_CLASSES</extracomment>
        <translation>“{}”不是已有的类别，而类别最多只能有 {} 个。</translation>
    </message>
    <message>
        <source>edit point</source>
        <extracomment>points_model</extracomment>
        <translation>编辑点</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>points_model</extracomment>
        <translation>类别</translation>
    </message>
    <message>
        <source>Tree</source>
        <extracomment>view</extracomment>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Oblique line</source>
        <extracomment>setting_fields</extracomment>
        <translation>斜线</translation>
    </message>
    <message>
        <source>Small network</source>
        <extracomment>setting_fields</extracomment>
        <translation>小型网络</translation>
    </message>
    <message>
        <source>Candidate thresholds</source>
        <extracomment>thresholds</extracomment>
        <translation>候选阈值</translation>
    </message>
    <message>
        <source>Your own list, such as 1.5, 2.5, 4. Leave it empty for all midpoints.</source>
        <extracomment>thresholds</extracomment>
        <translation>自定的列表，如 1.5, 2.5, 4。留空则使用所有中点。</translation>
    </message>
    <message>
        <source>change of settings</source>
        <extracomment>words</extracomment>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>A {} has {} leaves, so it can name only {} of the {} classes, and here their votes do not add up to all of them.</source>
        <extracomment>setbacks | noun | 2 ** settings.depth | 2 ** settings.depth | snapshot.dataset.outputs</extracomment>
        <translation>该{0}有 {1} 个叶结点，只能给出 {3} 个类别中的 {2} 个，而在这里它们的投票加起来也凑不齐所有类别。</translation>
    </message>
    <message>
        <source>How this page’s table was read:</source>
        <extracomment>lesson</extracomment>
        <translation>本页表格的读取方式：</translation>
    </message>
    <message>
        <source>Auto (Gini)</source>
        <extracomment>fields</extracomment>
        <translation>自动（基尼）</translation>
    </message>
    <message>
        <source>Auto (error)</source>
        <extracomment>fields</extracomment>
        <translation>自动（误差率）</translation>
    </message>
    <message>
        <source>The thresholds have not changed.</source>
        <extracomment>thresholds</extracomment>
        <translation>阈值没有改变。</translation>
    </message>
    <message>
        <source>{:,} of {} selected</source>
        <extracomment>points | selected | count</extracomment>
        <translation>共 {1}，已选 {0:,} 个</translation>
    </message>
    <message>
        <source>round {} of {}</source>
        <extracomment>transport | f&apos;{last:02}&apos; | f&apos;{last:02}&apos;</extracomment>
        <translation>第 {} / {} 轮</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>transport</extracomment>
        <translation>速度</translation>
    </message>
    <message>
        <source>{}. Double-click to rename it.</source>
        <extracomment>toolbar | self.action.toolTip()</extracomment>
        <translation>{}。双击可重命名。</translation>
    </message>
    <message>
        <source>Target </source>
        <extracomment>toolbar</extracomment>
        <translation>目标值 </translation>
    </message>
    <message>
        <source>The target that a new point gets</source>
        <extracomment>toolbar</extracomment>
        <translation>新添加的点的目标值</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>transport</extracomment>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Click or drag to go to a round</source>
        <extracomment>transport</extracomment>
        <translation>单击或拖动以转到某一轮</translation>
    </message>
    <message>
        <source>turn page</source>
        <extracomment>lesson</extracomment>
        <translation>翻页</translation>
    </message>
    <message>
        <source>play stump</source>
        <extracomment>workspace</extracomment>
        <translation>采用树桩</translation>
    </message>
    <message>
        <source>clear</source>
        <extracomment>workspace</extracomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>A class needs a name.</source>
        <extracomment>labels</extracomment>
        <translation>类别需要一个名字。</translation>
    </message>
    <message>
        <source>There is already a class called “{}”.</source>
        <extracomment>labels | others[twin]</extracomment>
        <translation>已经有名为“{}”的类别。</translation>
    </message>
    <message>
        <source>Every coordinate must be a finite number.</source>
        <extracomment>dataset</extracomment>
        <translation>每个坐标都必须是有限的数。</translation>
    </message>
    <message>
        <source>Every target must be a finite number, no larger than 1e100.</source>
        <extracomment>dataset</extracomment>
        <translation>每个目标值都必须是有限的数，且不超过 1e100。</translation>
    </message>
    <message>
        <source>An initial weight must be a finite number, 0 or more.</source>
        <extracomment>dataset</extracomment>
        <translation>初始权值必须是不小于 0 的有限数。</translation>
    </message>
    <message>
        <source>There are {:,} different labels, and the limit is {} classes. Are these measurements rather than classes?</source>
        <extracomment>dataset | len(self.classes) | MAX_CLASSES</extracomment>
        <translation>有 {:,} 种不同的类标记，上限是 {} 个类。它们是否是测量值而不是类别？</translation>
    </message>
    <message>
        <source>Each axis needs a name of its own.</source>
        <extracomment>dataset</extracomment>
        <translation>每个坐标轴都需要一个不同的名字。</translation>
    </message>
    <message>
        <source>Training needs points of at least two classes, but there are points of {}.</source>
        <extracomment>document | some</extracomment>
        <translation>训练至少需要两类点，现有的类：{}。</translation>
    </message>
    <message>
        <source>{} takes two classes, but there are {}.</source>
        <extracomment>document | settings.algorithm | classes</extracomment>
        <translation>{} 只能处理两个类，而现在有 {} 个。</translation>
    </message>
    <message>
        <source>Give one list of candidate thresholds for each feature: {}, not {}.</source>
        <extracomment>document | features | given</extracomment>
        <translation>请为每个特征各给一个候选阈值列表：应有 {} 个，而不是 {} 个。</translation>
    </message>
    <message>
        <source>Training needs a point with some weight.</source>
        <extracomment>document</extracomment>
        <translation>训练需要至少一个权值不为 0 的点。</translation>
    </message>
    <message>
        <source>only one</source>
        <extracomment>document</extracomment>
        <translation>只有一个</translation>
    </message>
    <message>
        <source>{} predicts numbers, not classes.</source>
        <extracomment>document | settings.algorithm</extracomment>
        <translation>{} 预测的是数值，不是类别。</translation>
    </message>
    <message>
        <source>{} predicts classes, not numbers.</source>
        <extracomment>document | settings.algorithm</extracomment>
        <translation>{} 预测的是类别，不是数值。</translation>
    </message>
    <message>
        <source>A worksheet needs points of exactly two classes.</source>
        <extracomment>exercises</extracomment>
        <translation>习题需要恰好两类点。</translation>
    </message>
    <message>
        <source>A worksheet holds up to {} points, not {:,}.</source>
        <extracomment>exercises | MOST_POINTS | len(dataset)</extracomment>
        <translation>习题最多容纳 {} 个点，现在有 {:,} 个。</translation>
    </message>
    <message>
        <source>A worksheet has no room for a coordinate beyond 1e15.</source>
        <extracomment>exercises</extracomment>
        <translation>习题容纳不下绝对值超过 1e15 的坐标。</translation>
    </message>
    <message>
        <source>A worksheet has 1 to {} rounds, not {:,}.</source>
        <extracomment>exercises | MOST_ROUNDS | rounds</extracomment>
        <translation>习题可以有 1 至 {} 轮，不能是 {:,} 轮。</translation>
    </message>
    <message>
        <source>No stump beats guessing on these points, so there is no round to set.</source>
        <extracomment>exercises</extracomment>
        <translation>在这些点上没有哪个树桩优于随机猜测，所以无法出题。</translation>
    </message>
    <message>
        <source>There can be 1 to {:,} variants, not {:,}.</source>
        <extracomment>worksheet_dialog | MOST_VARIANTS | len(names)</extracomment>
        <translation>套数可以是 1 至 {:,}，不能是 {:,}。</translation>
    </message>
    <message>
        <source>A seed is 0 to {:,}, not {:,}.</source>
        <extracomment>exercises | MAX_SEED | seed</extracomment>
        <translation>种子的范围是 0 至 {:,}，不能是 {:,}。</translation>
    </message>
    <message>
        <source>A share is 1% to {}%, and a seed 0 to {:,}.</source>
        <extracomment>sampling | MAX_PERCENT | MAX_SEED</extracomment>
        <translation>比例的范围是 1% 至 {}%，种子的范围是 0 至 {:,}。</translation>
    </message>
    <message>
        <source>It has only one.</source>
        <extracomment>settings</extracomment>
        <translation>它只有一种损失。</translation>
    </message>
    <message>
        <source>The {} must be a whole number from {} to {:,}, not {!r}.</source>
        <extracomment>setting</extracomment>
        <translation>{}必须是 {} 至 {:,} 之间的整数，不能是 {!r}。</translation>
    </message>
    <message>
        <source>The learning rate can be at most 2. Past 2, every round raises the exponential loss and α explodes.</source>
        <extracomment>settings</extracomment>
        <translation>学习率最大为 2。超过 2 时，每一轮都会使指数损失增大，α 将发散。</translation>
    </message>
    <message>
        <source>{} boosts only trees, not the learner “{}”.</source>
        <extracomment>settings</extracomment>
        <translation>{} 只能提升决策树，不能使用“{}”。</translation>
    </message>
    <message>
        <source>Choose from {}.</source>
        <extracomment>settings | known</extracomment>
        <translation>请从 {} 中选择。</translation>
    </message>
    <message>
        <source>the panel “{}” does not go with {}</source>
        <extracomment>reading | page | settings.algorithm</extracomment>
        <translation>面板“{}”不适用于 {}</translation>
    </message>
    <message>
        <source>it lacks the setting {}</source>
        <extracomment>project | min(missing)</extracomment>
        <translation>缺少设置 {}</translation>
    </message>
    <message>
        <source>a setting has the wrong type: {}</source>
        <extracomment>versioned | error</extracomment>
        <translation>某项设置的类型不对：{}</translation>
    </message>
    <message>
        <source>Linear loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>线性损失</translation>
    </message>
    <message>
        <source>Square loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Exponential loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>指数损失</translation>
    </message>
    <message>
        <source>Squared loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>平方损失</translation>
    </message>
    <message>
        <source>Absolute loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>绝对损失</translation>
    </message>
    <message>
        <source>Log loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>The {} must be above {} and at most {}, not {!r}.</source>
        <extracomment>setting</extracomment>
        <translation>{}必须大于 {} 且不超过 {}，而不是 {!r}。</translation>
    </message>
    <message>
        <source>There is no {} “{}”. Choose from {}.</source>
        <extracomment>setting | noun | value | known</extracomment>
        <translation>没有{}“{}”。可选：{}。</translation>
    </message>
    <message>
        <source>Fit</source>
        <extracomment>stagewise</extracomment>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Leaves</source>
        <extracomment>stagewise</extracomment>
        <translation>叶结点</translation>
    </message>
    <message>
        <source>{} {:,}</source>
        <extracomment>rules | learner_noun(snapshot) | snapshot.number</extracomment>
        <translation>{0} {1:,}</translation>
    </message>
    <message>
        <source>The weights that round {:,} works on</source>
        <extracomment>moments | after + 1</extracomment>
        <translation>第 {:,} 轮所用的权值</translation>
    </message>
    <message>
        <source>{}, before the first round</source>
        <extracomment>moments | points</extracomment>
        <translation>{}，第一轮之前</translation>
    </message>
    <message>
        <source>{}, on the residuals that it saw</source>
        <extracomment>residual</extracomment>
        <translation>{}，以及它所拟合的残差</translation>
    </message>
    <message>
        <source>{}, on the weights that it saw</source>
        <extracomment>base</extracomment>
        <translation>{}，以及它所用的权值</translation>
    </message>
    <message>
        <source>this {}</source>
        <extracomment>moments | learner_noun(snapshot)</extracomment>
        <translation>该{}</translation>
    </message>
    <message>
        <source>The node that asks whether {}: {}, of weight {}</source>
        <extracomment>tree | self.rule | points | self.weight</extracomment>
        <translation>判断 {} 的结点：{}，权值 {}</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>row</extracomment>
        <translation>显示</translation>
    </message>
    <message>
        <source>Choose what the canvas shows</source>
        <extracomment>row</extracomment>
        <translation>选择画布上显示的内容</translation>
    </message>
    <message>
        <source>&lt;b&gt;Space&lt;/b&gt; or &lt;b&gt;→&lt;/b&gt; runs one round, &lt;b&gt;←&lt;/b&gt; goes back, &lt;b&gt;P&lt;/b&gt; plays, &lt;b&gt;End&lt;/b&gt; runs to the last round and &lt;b&gt;Home&lt;/b&gt; resets. The names beside Step, or the &lt;b&gt;full stop&lt;/b&gt; and &lt;b&gt;comma&lt;/b&gt; keys, walk through a round in slow motion.</source>
        <extracomment>help</extracomment>
        <translation>&lt;b&gt;空格&lt;/b&gt;或 &lt;b&gt;→&lt;/b&gt; 运行一轮，&lt;b&gt;←&lt;/b&gt; 后退，&lt;b&gt;P&lt;/b&gt; 播放，&lt;b&gt;End&lt;/b&gt; 运行到最后一轮，&lt;b&gt;Home&lt;/b&gt; 重置。“单步”旁边的各阶段名称，或&lt;b&gt;句点&lt;/b&gt;和&lt;b&gt;逗号&lt;/b&gt;键，可用慢动作走完一轮。</translation>
    </message>
    <message>
        <source>Write how each weight changed, as 1/10 → 1/6</source>
        <extracomment>view</extracomment>
        <translation>写出每个权值的变化，如 1/10 → 1/6</translation>
    </message>
    <message>
        <source>&amp;Point numbers</source>
        <extracomment>view</extracomment>
        <translation>样本点编号(&amp;P)</translation>
    </message>
    <message>
        <source>Number the points, if there are up to 30</source>
        <extracomment>view</extracomment>
        <translation>为样本点编号（最多 30 个）</translation>
    </message>
    <message>
        <source>&amp;Sum</source>
        <extracomment>view</extracomment>
        <translation>求和(&amp;S)</translation>
    </message>
    <message>
        <source>This round’s tree as a diagram</source>
        <extracomment>view</extracomment>
        <translation>本轮的树的示意图</translation>
    </message>
    <message>
        <source>Whole run</source>
        <extracomment>base</extracomment>
        <translation>全程</translation>
    </message>
    <message>
        <source>Try it</source>
        <extracomment>base</extracomment>
        <translation>动手试</translation>
    </message>
    <message>
        <source>Step runs a whole round. The names beside it, or the full stop key, take it slowly.</source>
        <extracomment>maths</extracomment>
        <translation>“单步”运行完整的一轮。点它旁边的阶段名称，或按句点键，可以慢慢看。</translation>
    </message>
    <message>
        <source>The weights that {} = {} would leave</source>
        <extracomment>why_alpha | curve.variable | decimal(tried)</extracomment>
        <translation>{} = {} 时会得到的权值</translation>
    </message>
    <message>
        <source>{0} against {1}. Drag {1} to try another.</source>
        <extracomment>why_alpha | curve.name | curve.variable</extracomment>
        <translation>{0} 随 {1} 的变化。拖动 {1} 试试别的值。</translation>
    </message>
    <message>
        <source>Drag sideways on the canvas for a vertical cut, or up and down for a horizontal one. Try to get the least weight wrong.</source>
        <extracomment>your_turn</extracomment>
        <translation>在画布上左右拖动得到竖直切分，上下拖动得到水平切分。尽量让误分类点的权值之和最小。</translation>
    </message>
    <message>
        <source>the best stump</source>
        <extracomment>key</extracomment>
        <translation>最优树桩</translation>
    </message>
    <message>
        <source>test point</source>
        <extracomment>terms</extracomment>
        <translation>测试点</translation>
    </message>
    <message>
        <source>The ensemble {}, and gets {:,} of {} wrong.</source>
        <extracomment>reweighting | rule | mistakes | work.points</extracomment>
        <translation>集成模型{0}，在 {2}中分错 {1:,} 个。</translation>
    </message>
    <message>
        <source>entropy</source>
        <extracomment>fitting</extracomment>
        <translation>熵</translation>
    </message>
    <message>
        <source>{:,} feature</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个特征</translation>
    </message>
    <message>
        <source>{:,} features</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个特征</translation>
    </message>
    <message>
        <source>missing</source>
        <extracomment>ticks</extracomment>
        <translation>缺失</translation>
    </message>
    <message>
        <source>{} is {}</source>
        <extracomment>rules | name | text</extracomment>
        <translation>{} 是 {}</translation>
    </message>
    <message>
        <source>linear rule on {:,} inputs</source>
        <extracomment>rules | len(network.inputs)</extracomment>
        <translation>{:,} 个输入上的线性规则</translation>
    </message>
    <message>
        <source>Entropy</source>
        <extracomment>candidates</extracomment>
        <translation>熵</translation>
    </message>
    <message>
        <source>It ties with {}; the first feature wins, then the lowest threshold or first level, and the constant rule comes last.</source>
        <extracomment>candidates | counted(candidates.tied, &apos;other&apos;)</extracomment>
        <translation>它与{}并列；先取靠前的特征，再取最小的阈值或靠前的取值，常数规则排在最后。</translation>
    </message>
    <message>
        <source>no split</source>
        <extracomment>why_stump</extracomment>
        <translation>不切分</translation>
    </message>
    <message>
        <source>{} and {} {}</source>
        <extracomment>candidates | caption | tr(MEASURES[criterion]) | text</extracomment>
        <translation>{}，{}为 {}</translation>
    </message>
    <message>
        <source>{} and least error agree here.</source>
        <extracomment>candidates | impurity</extracomment>
        <translation>此处{}与最小误差的选择一致。</translation>
    </message>
    <message>
        <source>{} the staircases add up to f: {} = {}</source>
        <extracomment>features | where | &apos; &apos;.join(texts) | signed(total, plus=True)</extracomment>
        <translation>{}，各阶梯之和就是 f：{} = {}</translation>
    </message>
    <message>
        <source>a slice through point {:,}</source>
        <extracomment>features | axes.through + 1</extracomment>
        <translation>过点 {:,} 的切片</translation>
    </message>
    <message>
        <source>the slice where {}</source>
        <extracomment>features | tr(&apos; and &apos;).join(hidden_values(dataset, axes))</extracomment>
        <translation>{} 处的切片</translation>
    </message>
    <message>
        <source>{} out of view, held as at point {:,}</source>
        <extracomment>features | count | axes.through + 1</extracomment>
        <translation>另有 {}未显示，固定为点 {:,} 的值</translation>
    </message>
    <message>
        <source>{} out of view, held at typical values</source>
        <extracomment>features | count</extracomment>
        <translation>另有 {}未显示，固定在典型值</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <extracomment>export | options.output</extracomment>
        <translation>已写入 {}。</translation>
    </message>
    <message>
        <source>A lesson sets its own scenes, so --{} does not go with it.</source>
        <extracomment>export | name</extracomment>
        <translation>课程自己设定场景，所以不能与 --{} 同用。</translation>
    </message>
    <message>
        <source>--names makes a variant for each student, so leave --variants out.</source>
        <extracomment>worksheet</extracomment>
        <translation>--names 会为每个学生生成一份试卷，所以请去掉 --variants。</translation>
    </message>
    <message>
        <source>The most votes win; a tie goes to the first class. No tree depends on the others.</source>
        <extracomment>bagging</extracomment>
        <translation>得票最多者胜出，并列时取第一个类别。每棵树都不依赖其他的树。</translation>
    </message>
    <message>
        <source>{:,} student</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 名学生</translation>
    </message>
    <message>
        <source>{:,} students</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 名学生</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <extracomment>lookup | tr(term.name) | symbols</extracomment>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>At a typical point</source>
        <extracomment>features</extracomment>
        <translation>在典型点处</translation>
    </message>
    <message>
        <source>At point {:,}</source>
        <extracomment>features | row + 1</extracomment>
        <translation>在点 {:,} 处</translation>
    </message>
    <message>
        <source>constant</source>
        <extracomment>features</extracomment>
        <translation>常数</translation>
    </message>
    <message>
        <source>{} in training</source>
        <extracomment>moments | verdict</extracomment>
        <translation>{}（训练集）</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>point_table</extracomment>
        <translation>类</translation>
    </message>
    <message>
        <source>new residual</source>
        <extracomment>point_table</extracomment>
        <translation>新残差</translation>
    </message>
    <message>
        <source>new weight</source>
        <extracomment>point_table</extracomment>
        <translation>新权值</translation>
    </message>
    <message>
        <source>weight tried</source>
        <extracomment>point_table</extracomment>
        <translation>试算的权值</translation>
    </message>
    <message>
        <source>{} with {}</source>
        <extracomment>summary | points | counted(dataset.dimensions, &apos;feature&apos;)</extracomment>
        <translation>{}，{}</translation>
    </message>
    <message>
        <source>Where {}</source>
        <extracomment>working | condition(self.snapshot, split)</extracomment>
        <translation>{} 时</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <extracomment>working</extracomment>
        <translation>其余情况</translation>
    </message>
    <message>
        <source>No.</source>
        <extracomment>class_key</extracomment>
        <translation>序号</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>class_key</extracomment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Working</source>
        <extracomment>sheet</extracomment>
        <translation>演算</translation>
    </message>
    <message>
        <source>On a feature of words, a stump sets one word against the rest.</source>
        <extracomment>sheet</extracomment>
        <translation>对于取值为文字的特征，决策树桩把一个取值与其余取值分开。</translation>
    </message>
    <message>
        <source>The new point:</source>
        <extracomment>sheet</extracomment>
        <translation>新样本点：</translation>
    </message>
    <message>
        <source>The order for {} is {}.</source>
        <extracomment>sheet | one_line(name) | &apos;, &apos;.join(map(level_name, levels))</extracomment>
        <translation>{} 的取值顺序为 {}。</translation>
    </message>
    <message>
        <source>{} has no names. It needs a line for each student.</source>
        <extracomment>class_list | path.name</extracomment>
        <translation>{} 中没有姓名。每个学生需要占一行。</translation>
    </message>
    <message>
        <source>Li Hang’s exercise 8.1</source>
        <extracomment>examples</extracomment>
        <translation>李航习题 8.1</translation>
    </message>
    <message>
        <source>Ten applicants with three features: exercise 8.1 of Statistical Learning Methods</source>
        <extracomment>examples</extracomment>
        <translation>十名应聘者，三个特征：《统计学习方法》习题 8.1</translation>
    </message>
    <message>
        <source>Heart disease</source>
        <extracomment>examples</extracomment>
        <translation>心脏病</translation>
    </message>
    <message>
        <source>Eight patients, with stumps chosen by Gini: from Josh Starmer’s StatQuest</source>
        <extracomment>examples</extracomment>
        <translation>八名病人，按基尼指数选择树桩：出自乔希·斯塔默的统计学视频课</translation>
    </message>
    <message>
        <source>Iris</source>
        <extracomment>examples</extracomment>
        <translation>鸢尾花</translation>
    </message>
    <message>
        <source>150 flowers of three species, with four features: Anderson (1935), Fisher (1936)</source>
        <extracomment>examples</extracomment>
        <translation>三个品种的 150 朵花，四个特征：安德森（1935）、费希尔（1936）</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <extracomment>examples</extracomment>
        <translation>乳腺癌</translation>
    </message>
    <message>
        <source>569 tumours with 30 features: Wolberg, Street and Mangasarian (1995)</source>
        <extracomment>examples</extracomment>
        <translation>569 个肿瘤，30 个特征：沃尔伯格、斯特里特和曼加萨里安（1995）</translation>
    </message>
    <message>
        <source>Ten Gaussians</source>
        <extracomment>examples</extracomment>
        <translation>十个高斯特征</translation>
    </message>
    <message>
        <source>Figure 10.2 of The Elements of Statistical Learning, with 10,000 test points</source>
        <extracomment>examples</extracomment>
        <translation>《统计学习基础》图 10.2，含 10,000 个测试点</translation>
    </message>
    <message>
        <source>a table is the picture for up to {} points</source>
        <extracomment>reading | MOST_POINTS</extracomment>
        <translation>最多 {} 个点才能以表格作图</translation>
    </message>
    <message>
        <source>its axes must be two different features, or none</source>
        <extracomment>reading</extracomment>
        <translation>坐标轴必须是两个不同的特征，或者留空</translation>
    </message>
    <message>
        <source>{} is in an older format. Add the page to another file.</source>
        <extracomment>writing | path.name</extracomment>
        <translation>{} 是旧的格式。请把这一页加到另一个文件。</translation>
    </message>
    <message>
        <source>a learner does not fit the levels of “{}”</source>
        <extracomment>model_json | model.features[feature]</extracomment>
        <translation>有一个学习器与“{}”的取值不符</translation>
    </message>
    <message>
        <source>a split on a number has no threshold</source>
        <extracomment>model_json</extracomment>
        <translation>数值特征上的切分缺少阈值</translation>
    </message>
    <message>
        <source>the stump of round {} needs a feature, level or class that it lacks</source>
        <extracomment>project | p.round</extracomment>
        <translation>第 {} 轮的树桩需要它没有的特征、取值或类</translation>
    </message>
    <message>
        <source>a point has a level that it lacks</source>
        <extracomment>project</extracomment>
        <translation>有一个点的取值不在列表中</translation>
    </message>
    <message>
        <source>Left out {}.</source>
        <extracomment>columns | listed(names)</extracomment>
        <translation>未采用 {}。</translation>
    </message>
    <message>
        <source>Column {} is no feature, so it cannot be a category.</source>
        <extracomment>columns | table.title(min(strays))</extracomment>
        <translation>列 {} 不是特征，因此不能作为类别特征。</translation>
    </message>
    <message>
        <source>Read {} as levels, and not as numbers.</source>
        <extracomment>columns | table.titles(coded)</extracomment>
        <translation>已把 {} 读作类别，而不是数值。</translation>
    </message>
    <message>
        <source>{:,} columns</source>
        <extracomment>columns | len(features)</extracomment>
        <translation>{:,} 列</translation>
    </message>
    <message>
        <source>Took column(s) {} for {}.</source>
        <extracomment>matching | table.titles(columns) | listed(needed)</extracomment>
        <translation>以列 {} 作为 {}。</translation>
    </message>
    <message>
        <source>No training point is of class {}, so those count as wrong.</source>
        <extracomment>names | listed(unknown)</extracomment>
        <translation>没有训练点属于类 {}，因此这些点都算分错。</translation>
    </message>
    <message>
        <source>{} needs a column for the label, headed “{}”.</source>
        <extracomment>testing | table.name | name or OWN_LABEL</extracomment>
        <translation>{} 需要一个标题为“{}”的标记列。</translation>
    </message>
    <message>
        <source>{} has the classes {}, but the training points have {}.</source>
        <extracomment>names</extracomment>
        <translation>{} 的类是 {}，而训练点的类是 {}。</translation>
    </message>
    <message>
        <source>Training never saw {} in {}. There, every “is it …?” gets a no.</source>
        <extracomment>names</extracomment>
        <translation>训练时未在 {1} 中见过 {0}。对这些行，每个“是否为……”的回答都是否。</translation>
    </message>
    <message>
        <source>Choose at least one feature.</source>
        <extracomment>points</extracomment>
        <translation>请至少选择一个特征。</translation>
    </message>
    <message>
        <source>an ID</source>
        <extracomment>profile</extracomment>
        <translation>编号</translation>
    </message>
    <message>
        <source>mostly empty</source>
        <extracomment>profile</extracomment>
        <translation>大多为空</translation>
    </message>
    <message>
        <source>free text</source>
        <extracomment>profile</extracomment>
        <translation>自由文本</translation>
    </message>
    <message>
        <source>its levels do not fit its features</source>
        <extracomment>versioned</extracomment>
        <translation>其取值列表与特征不符</translation>
    </message>
    <message>
        <source>a category needs levels, each with a name of its own</source>
        <extracomment>versioned</extracomment>
        <translation>类别特征必须有取值，且名称互不相同</translation>
    </message>
    <message>
        <source>{}, from {} to {}</source>
        <extracomment>worksheets | counted(len(names), &apos;student&apos;) | names[0] | names[-1]</extracomment>
        <translation>{}（从 {} 到 {}）</translation>
    </message>
    <message>
        <source>Wrote sheets in {} for {}. The answers are in {} and {}.</source>
        <extracomment>worksheets | folder | students | key.name | table.name</extracomment>
        <translation>已在 {} 中为 {}写好试卷。答案在 {} 和 {} 中。</translation>
    </message>
    <message>
        <source>{} exists, and may hold sheets that were handed out. Choose another name.</source>
        <extracomment>worksheets | folder</extracomment>
        <translation>{} 已存在，其中可能有已发下去的试卷。请换一个名字。</translation>
    </message>
    <message>
        <source>The feature along the bottom</source>
        <extracomment>feature_bar</extracomment>
        <translation>横轴上的特征</translation>
    </message>
    <message>
        <source>The feature up the side</source>
        <extracomment>feature_bar</extracomment>
        <translation>纵轴上的特征</translation>
    </message>
    <message>
        <source>Plot</source>
        <extracomment>feature_bar</extracomment>
        <translation>图</translation>
    </message>
    <message>
        <source>Table</source>
        <extracomment>feature_bar</extracomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>{} against the threshold on {}</source>
        <extracomment>candidates | measure | name</extracomment>
        <translation>{}随 {} 的阈值的变化</translation>
    </message>
    <message>
        <source>least</source>
        <extracomment>candidates</extracomment>
        <translation>最小</translation>
    </message>
    <message>
        <source>Cut an&amp;other feature</source>
        <extracomment>explore</extracomment>
        <translation>切分另一个特征(&amp;O)</translation>
    </message>
    <message>
        <source>Move your stump to the next feature</source>
        <extracomment>explore</extracomment>
        <translation>把你的树桩移到下一个特征</translation>
    </message>
    <message>
        <source>&amp;Open a test file…</source>
        <extracomment>explore</extracomment>
        <translation>打开测试文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Add the rows of a second table as test points</source>
        <extracomment>explore</extracomment>
        <translation>把另一个表格的各行添加为测试点</translation>
    </message>
    <message>
        <source>Test file…</source>
        <extracomment>explore</extracomment>
        <translation>测试文件…</translation>
    </message>
    <message>
        <source>Table as t&amp;he picture</source>
        <extracomment>view</extracomment>
        <translation>以表格作图(&amp;H)</translation>
    </message>
    <message>
        <source>Show up to 30 points as a table, with a weight bar in each row</source>
        <extracomment>view</extracomment>
        <translation>把最多 30 个点显示为表格，每行一个权值条</translation>
    </message>
    <message>
        <source>Follow the split</source>
        <extracomment>view</extracomment>
        <translation>跟随切分</translation>
    </message>
    <message>
        <source>Turn the canvas to the features that each round asks about</source>
        <extracomment>view</extracomment>
        <translation>让画布转向每一轮所用的特征</translation>
    </message>
    <message>
        <source>The table’s columns</source>
        <extracomment>column_list</extracomment>
        <translation>表格的列</translation>
    </message>
    <message>
        <source>Tick the features. Space ticks from the keyboard.</source>
        <extracomment>column_list</extracomment>
        <translation>勾选特征。用键盘时按空格键勾选。</translation>
    </message>
    <message>
        <source>Feature</source>
        <extracomment>feature_bar</extracomment>
        <translation>特征</translation>
    </message>
    <message>
        <source>Category</source>
        <extracomment>column_list</extracomment>
        <translation>类别</translation>
    </message>
    <message>
        <source>All or none</source>
        <extracomment>importing</extracomment>
        <translation>全选或全不选</translation>
    </message>
    <message>
        <source>Added {}.</source>
        <extracomment>opening | counted(len(test.dataset) - len(dataset), &apos;test point&apos;)</extracomment>
        <translation>已添加 {}。</translation>
    </message>
    <message>
        <source>The test error also counts the {:,} that were there.</source>
        <extracomment>opening | earlier</extracomment>
        <translation>测试误差也计入原有的 {:,} 个。</translation>
    </message>
    <message>
        <source>Test file</source>
        <extracomment>opening</extracomment>
        <translation>测试文件</translation>
    </message>
    <message>
        <source>add test points</source>
        <extracomment>opening</extracomment>
        <translation>添加测试点</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>opening</extracomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>features</extracomment>
        <translation>特征</translation>
    </message>
    <message>
        <source>How much the model uses each feature, and how</source>
        <extracomment>features</extracomment>
        <translation>模型在多大程度上、以何种方式使用各个特征</translation>
    </message>
    <message>
        <source>The features, by their importance</source>
        <extracomment>features</extracomment>
        <translation>按重要性排列的特征</translation>
    </message>
    <message>
        <source>No round so far has made use of a feature.</source>
        <extracomment>features</extracomment>
        <translation>到目前为止，还没有哪一轮用到特征。</translation>
    </message>
    <message>
        <source>Importance: {:,} of {:,} are in use</source>
        <extracomment>features | np.count_nonzero(shares) | len(names)</extracomment>
        <translation>重要性：用到了 {:,} 个，共 {:,} 个</translation>
    </message>
    <message>
        <source>Importance by round</source>
        <extracomment>features</extracomment>
        <translation>各轮的重要性</translation>
    </message>
    <message>
        <source>What {} adds to f</source>
        <extracomment>features | name</extracomment>
        <translation>{} 对 f 的贡献</translation>
    </message>
    <message>
        <source>What {} adds to each class’s score</source>
        <extracomment>features | name</extracomment>
        <translation>{} 对各类得分的贡献</translation>
    </message>
    <message>
        <source>above 0 is for {}</source>
        <extracomment>features | class_name(dataset, label)</extracomment>
        <translation>大于 0 支持 {}</translation>
    </message>
    <message>
        <source>Click a row of the table.</source>
        <extracomment>inspector</extracomment>
        <translation>请单击表格中的一行。</translation>
    </message>
    <message>
        <source>{}: {:.1%} of the {} at the start.</source>
        <extracomment>noise | points | shares[0] | what</extracomment>
        <translation>{0}：开始时占{2}的 {1:.1%}。</translation>
    </message>
    <message>
        <source>Hold out a share of the points, open a test file, or mark selected points.</source>
        <extracomment>testing</extracomment>
        <translation>留出一部分点、打开测试文件，或标记选中的点。</translation>
    </message>
    <message>
        <source>Each feature’s best split, and every candidate</source>
        <extracomment>why_stump</extracomment>
        <translation>每个特征的最佳切分，以及所有候选</translation>
    </message>
    <message>
        <source>The features, by their best split</source>
        <extracomment>why_stump</extracomment>
        <translation>按最佳切分排列的特征</translation>
    </message>
    <message>
        <source>Each feature’s least {}</source>
        <extracomment>why_stump | tr(MEASURES[candidates.criterion])</extracomment>
        <translation>各特征的最小{}</translation>
    </message>
    <message>
        <source>Click a cell of the table to cut there. Try to get the least weight wrong.</source>
        <extracomment>your_turn</extracomment>
        <translation>单击表格的单元格即在该处切分。尽量让分错的权值最小。</translation>
    </message>
    <message>
        <source>shading: {}</source>
        <extracomment>key | slice_name(dataset, context.axes)</extracomment>
        <translation>底色：{}</translation>
    </message>
    <message>
        <source>flipped label</source>
        <extracomment>key</extracomment>
        <translation>翻转的标记</translation>
    </message>
    <message>
        <source>the cut on {} is out of view</source>
        <extracomment>key | hidden</extracomment>
        <translation>{} 上的切分不在视图中</translation>
    </message>
    <message>
        <source>added this round</source>
        <extracomment>key</extracomment>
        <translation>本轮所加</translation>
    </message>
    <message>
        <source>{} gets it wrong</source>
        <extracomment>overlays | picture.mistaken or tr(&apos;the ensemble&apos;)</extracomment>
        <translation>被{}误分类</translation>
    </message>
    <message>
        <source>this round: {}</source>
        <extracomment>overlays | picture.change_text(row, style)</extracomment>
        <translation>本轮：{}</translation>
    </message>
    <message>
        <source>Initial weight</source>
        <extracomment>points_model</extracomment>
        <translation>初始权值</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>settings</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Boosting adds up simple rules, one a round. Each new rule attends most to the points that the earlier ones got wrong.</source>
        <extracomment>start</extracomment>
        <translation>提升方法每轮加入一条简单的规则。每条新规则最关注此前被分错的点。</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <extracomment>start</extracomment>
        <translation>或打开示例</translation>
    </message>
    <message>
        <source>Take the first lesson</source>
        <extracomment>start</extracomment>
        <translation>开始第一课</translation>
    </message>
    <message>
        <source>Watch boosting learn</source>
        <extracomment>start</extracomment>
        <translation>看提升方法如何学习</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <extracomment>start</extracomment>
        <translation>打开表格…</translation>
    </message>
    <message>
        <source>The feature that these thresholds are for</source>
        <extracomment>thresholds</extracomment>
        <translation>这些阈值所属的特征</translation>
    </message>
    <message>
        <source>Click a point to see its path</source>
        <extracomment>tree</extracomment>
        <translation>单击样本点可看它的路径</translation>
    </message>
    <message>
        <source>Each Step grows a tree.</source>
        <extracomment>tree</extracomment>
        <translation>每按一次“单步”，生成一棵树。</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>html</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>html</extracomment>
        <translation>否</translation>
    </message>
    <message>
        <source>Slow motion: {}</source>
        <extracomment>transport | phase_title(snapshot, phase)</extracomment>
        <translation>慢动作：{}</translation>
    </message>
    <message>
        <source>A worksheet holds up to {} features, not {:,}.</source>
        <extracomment>exercises</extracomment>
        <translation>练习卷最多容纳 {} 个特征，而不是 {:,} 个。</translation>
    </message>
    <message>
        <source>“{}” has {:,} levels, and the limit is {:,}. Leave it out.</source>
        <extracomment>dataset</extracomment>
        <translation>“{}”有 {:,} 个取值，上限是 {:,}。请去掉它。</translation>
    </message>
    <message>
        <source>“{}” is a category, so it has no thresholds.</source>
        <extracomment>document | name</extracomment>
        <translation>“{}”是类别特征，没有阈值。</translation>
    </message>
    <message>
        <source>Every candidate threshold must be a finite number.</source>
        <extracomment>settings</extracomment>
        <translation>每个候选阈值都必须是有限的数。</translation>
    </message>
    <message>
        <source>{} has no loss “{}”.</source>
        <extracomment>settings | self.algorithm | self.loss</extracomment>
        <translation>{} 没有损失“{}”。</translation>
    </message>
    <message>
        <source>The error can rise while its bound falls</source>
        <extracomment>lesson bound</extracomment>
        <translation>误差可以上升，上界却一直下降</translation>
    </message>
    <message>
        <source>What AdaBoost lowers in every round, and what it does not</source>
        <extracomment>lesson bound</extracomment>
        <translation>AdaBoost 每轮必定降低什么，又未必降低什么</translation>
    </message>
    <message>
        <source>After one round the ensemble gets 3 of these 20 points wrong. The next stump will be the best there is for the new weights.</source>
        <extracomment>lesson bound</extracomment>
        <translation>一轮之后，集成模型在这 20 个点中分错 3 个。下一个树桩将是新权值分布下最优的。</translation>
    </message>
    <message>
        <source>It does, to 5 mistakes. The second stump has the larger vote, so the ensemble follows it everywhere, and it was chosen for its weighted error, not for its count.</source>
        <extracomment>lesson bound</extracomment>
        <translation>会，误分类点增加到 5 个。第二个树桩的系数更大，集成模型处处听它的；而选它看的是加权的分类误差率，不是分错的个数。</translation>
    </message>
    <message>
        <source>Can the training error go up?</source>
        <extracomment>lesson bound</extracomment>
        <translation>训练误差会上升吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>lesson bagging</extracomment>
        <translation>会</translation>
    </message>
    <message>
        <source>It starts at f₀ = {}.</source>
        <extracomment>gbdt | with_minus_sign(exact(float(start[-1])))</extracomment>
        <translation>它从 f₀ = {} 开始。</translation>
    </message>
    <message>
        <source>Every rule has an error of exactly 1/2, so none would get a vote.</source>
        <extracomment>reweighting</extracomment>
        <translation>每条规则的误差都恰好是 1/2，所以都得不到表决权。</translation>
    </message>
    <message>
        <source>So had the learners of {} more draws.</source>
        <extracomment>reweighting | MOST_REDRAWS</extracomment>
        <translation>另外 {} 次抽样得到的学习器也是如此。</translation>
    </message>
    <message>
        <source>No other rule does better.</source>
        <extracomment>reweighting</extracomment>
        <translation>没有更好的规则。</translation>
    </message>
    <message>
        <source>XGBoost</source>
        <extracomment>xgboost</extracomment>
        <translation>XGBoost</translation>
    </message>
    <message>
        <source>Trees are grown on the loss’s first and second derivatives, g and h, and then pruned.</source>
        <extracomment>xgboost</extracomment>
        <translation>根据损失的一阶和二阶导数 g、h 生成树，然后剪枝。</translation>
    </message>
    <message>
        <source>the gradients g and the Hessians h</source>
        <extracomment>xgboost</extracomment>
        <translation>一阶导数 g 和二阶导数 h</translation>
    </message>
    <message>
        <source>Each split has the greatest gain, of those that leave both sides the least child weight.</source>
        <extracomment>xgboost</extracomment>
        <translation>在两侧都达到最小子结点权重的划分中，每次取增益最大的。</translation>
    </message>
    <message>
        <source>From the bottom up, a split of two leaves goes if its gain is below γ = {}.</source>
        <extracomment>xgboost | gamma</extracomment>
        <translation>自下而上，若两个叶结点之上的划分增益小于 γ = {}，就剪掉它。</translation>
    </message>
    <message>
        <source>For squared loss, g is minus the residual, and h just counts the point.</source>
        <extracomment>xgboost</extracomment>
        <translation>对平方损失，g 是残差的相反数，h 只是给点计数。</translation>
    </message>
    <message>
        <source>That is one Newton step, which λ shortens and the rate ν scales.</source>
        <extracomment>xgboost</extracomment>
        <translation>这是一步牛顿法：λ 使它缩短，学习率 ν 再对它缩放。</translation>
    </message>
    <message>
        <source>g and h</source>
        <extracomment>xgboost</extracomment>
        <translation>g 与 h</translation>
    </message>
    <message>
        <source>Prune</source>
        <extracomment>xgboost</extracomment>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Find g and h</source>
        <extracomment>xgboost</extracomment>
        <translation>求 g 与 h</translation>
    </message>
    <message>
        <source>Grow a {} by gain</source>
        <extracomment>xgboost</extracomment>
        <translation>按增益生成{}</translation>
    </message>
    <message>
        <source>Prune by γ</source>
        <extracomment>xgboost</extracomment>
        <translation>按 γ 剪枝</translation>
    </message>
    <message>
        <source>the slope and the curvature of each point’s loss</source>
        <extracomment>xgboost</extracomment>
        <translation>每个点损失的斜率与曲率</translation>
    </message>
    <message>
        <source>G = {}, H = {}, similarity {}</source>
        <extracomment>xgboost | short(own.g) | short(own.h) | similarity</extracomment>
        <translation>G = {}，H = {}，相似度 {}</translation>
    </message>
    <message>
        <source>Similarity, where G and H are a node’s sums</source>
        <extracomment>xgboost</extracomment>
        <translation>相似度，其中 G 和 H 是结点内的和</translation>
    </message>
    <message>
        <source>Gain</source>
        <extracomment>xgboost</extracomment>
        <translation>增益</translation>
    </message>
    <message>
        <source>Similarity at the root, from its sums G and H</source>
        <extracomment>xgboost</extracomment>
        <translation>根结点的相似度，由它的 G 和 H 算出</translation>
    </message>
    <message>
        <source>The gain of {}</source>
        <extracomment>xgboost | condition(work.snapshot, node)</extracomment>
        <translation>{} 的增益</translation>
    </message>
    <message>
        <source>it loses {}</source>
        <extracomment>xgboost | counted(len(pruned), &apos;split&apos;)</extracomment>
        <translation>剪掉 {}</translation>
    </message>
    <message>
        <source>every split stays</source>
        <extracomment>xgboost</extracomment>
        <translation>所有划分都保留</translation>
    </message>
    <message>
        <source>Each class k has its own g, h and tree. A point’s own class’s are shown.</source>
        <extracomment>xgboost</extracomment>
        <translation>每个类别 k 都有自己的 g、h 和树。这里显示的是各点所属类别的。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <extracomment>xgboost</extracomment>
        <translation>一阶导数</translation>
    </message>
    <message>
        <source>Hessian</source>
        <extracomment>xgboost</extracomment>
        <translation>二阶导数</translation>
    </message>
    <message>
        <source>similarity {}</source>
        <extracomment>xgboost | similarity</extracomment>
        <translation>相似度 {}</translation>
    </message>
    <message>
        <source>similarity {}, gain {}</source>
        <extracomment>xgboost | similarity | gain</extracomment>
        <translation>相似度 {}，增益 {}</translation>
    </message>
    <message>
        <source>{} gains {} &lt; γ</source>
        <extracomment>xgboost | condition(snapshot, node) | gain</extracomment>
        <translation>{} 的增益 {} &lt; γ</translation>
    </message>
    <message>
        <source>gain</source>
        <extracomment>fitting</extracomment>
        <translation>增益</translation>
    </message>
    <message>
        <source>No given rule’s weighted error on {} is further from 1/2.</source>
        <extracomment>fitting | weights</extracomment>
        <translation>在 {} 上，没有哪条给定规则的加权误差离 1/2 更远。</translation>
    </message>
    <message>
        <source>the points that were drawn</source>
        <extracomment>fitting</extracomment>
        <translation>被抽中的点</translation>
    </message>
    <message>
        <source>No given rule has less weighted error on {}.</source>
        <extracomment>fitting | weights</extracomment>
        <translation>在 {} 上，没有哪条给定规则的加权误差更小。</translation>
    </message>
    <message>
        <source>It gets every point wrong, so its reverse is taken.</source>
        <extracomment>fitting</extracomment>
        <translation>它把每个点都分错，所以取它的反面。</translation>
    </message>
    <message>
        <source>{:,} split</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个划分</translation>
    </message>
    <message>
        <source>{:,} splits</source>
        <extracomment>numbers</extracomment>
        <translation>{:,} 个划分</translation>
    </message>
    <message>
        <source>There can be {} rules, not {:,}.</source>
        <extracomment>given_rules | MOST_RULES | len(rules)</extracomment>
        <translation>规则最多 {} 条，不能是 {:,} 条。</translation>
    </message>
    <message>
        <source>The rule “{}” needs one of the signs {}.</source>
        <extracomment>given_rules | shortened(text) | &apos; &apos;.join(SIGNS)</extracomment>
        <translation>规则“{}”需要下列符号之一：{}。</translation>
    </message>
    <message>
        <source>The rule “{}” must begin with a feature: {}.</source>
        <extracomment>given_rules | shortened(text) | listed(dataset.features)</extracomment>
        <translation>规则“{}”必须以一个特征开头：{}。</translation>
    </message>
    <message>
        <source>The rule “{}” is on a category, so it needs = or != and one of {}.</source>
        <extracomment>given_rules</extracomment>
        <translation>规则“{}”针对类别特征，所以需要 = 或 !=，以及下列取值之一：{}。</translation>
    </message>
    <message>
        <source>“{}” has two conditions. Put a semicolon between rules.</source>
        <extracomment>given_rules | shortened(text)</extracomment>
        <translation>“{}”含有两个条件。请用分号隔开各条规则。</translation>
    </message>
    <message>
        <source>number of draws</source>
        <extracomment>averaging</extracomment>
        <translation>抽中次数</translation>
    </message>
    <message>
        <source>Always {} {}: no split that is allowed gains enough.</source>
        <extracomment>rules | verb | answers[0]</extracomment>
        <translation>总是{} {}：允许的划分增益都不够。</translation>
    </message>
    <message>
        <source>rule</source>
        <extracomment>rules</extracomment>
        <translation>规则</translation>
    </message>
    <message>
        <source>“{}” has {} {}</source>
        <extracomment>candidates | name | tr(MEASURES[criterion]) | text</extracomment>
        <translation>“{}”的{}为 {}</translation>
    </message>
    <message>
        <source>{}: {}, else {}</source>
        <extracomment>candidates | question | *votes</extracomment>
        <translation>{}：{}，否则 {}</translation>
    </message>
    <message>
        <source>{}, on the sample</source>
        <extracomment>candidates | words</extracomment>
        <translation>{}（在抽到的样本上）</translation>
    </message>
    <message>
        <source>The root was offered only some of the features.</source>
        <extracomment>candidates</extracomment>
        <translation>根结点只得到了一部分特征。</translation>
    </message>
    <message>
        <source>Its first split has the greatest gain that the least child weight allows.</source>
        <extracomment>candidates</extracomment>
        <translation>在最小子结点权重允许的划分中，它的第一个划分增益最大。</translation>
    </message>
    <message>
        <source>Only the points that were drawn count.</source>
        <extracomment>candidates</extracomment>
        <translation>只计被抽中的点。</translation>
    </message>
    <message>
        <source>training {}</source>
        <extracomment>comparison | decimal(run.round.training_error)</extracomment>
        <translation>训练 {}</translation>
    </message>
    <message>
        <source>One {}</source>
        <extracomment>comparison | learner_noun(run)</extracomment>
        <translation>单独的{}</translation>
    </message>
    <message>
        <source>not begun</source>
        <extracomment>comparison</extracomment>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>grown until pure</source>
        <extracomment>comparison</extracomment>
        <translation>生长至纯</translation>
    </message>
    <message>
        <source>It ties with {}, and the first in the list wins.</source>
        <extracomment>exam_table | counted(others, &apos;other&apos;)</extracomment>
        <translation>它与 {} 并列，取列表中靠前的一条。</translation>
    </message>
    <message>
        <source>Draw a sample</source>
        <extracomment>maths</extracomment>
        <translation>抽取样本</translation>
    </message>
    <message>
        <source>The sample that round {:,} works on</source>
        <extracomment>moments | after + 1</extracomment>
        <translation>第 {:,} 轮所用的样本</translation>
    </message>
    <message>
        <source>{}, on the sample that it saw</source>
        <extracomment>moments</extracomment>
        <translation>{}（在它见到的样本上）</translation>
    </message>
    <message>
        <source>drawn</source>
        <extracomment>lookup</extracomment>
        <translation>抽中</translation>
    </message>
    <message>
        <source>not yet normalised</source>
        <extracomment>point_table</extracomment>
        <translation>尚未规范化</translation>
    </message>
    <message>
        <source>The least child weight stops splits here. Each side needs H ≥ {}, and all the points together have H = {}.</source>
        <extracomment>setbacks | short(snapshot.document.settings.min_child_weight) | short(weight)</extracomment>
        <translation>最小子结点权重阻止了划分。每一侧都需要 H ≥ {}，而全部点合计只有 H = {}。</translation>
    </message>
    <message>
        <source>No split gains as much as γ, so each one is pruned.</source>
        <extracomment>setbacks</extracomment>
        <translation>没有哪个划分的增益达到 γ，所以全被剪掉了。</translation>
    </message>
    <message>
        <source>Allow any child weight</source>
        <extracomment>setbacks</extracomment>
        <translation>不限子结点权重</translation>
    </message>
    <message>
        <source>Prune nothing</source>
        <extracomment>setbacks</extracomment>
        <translation>不剪枝</translation>
    </message>
    <message>
        <source>how often the round drew point {}</source>
        <extracomment>averaging | row + 1</extracomment>
        <translation>各轮抽中点 {} 的次数</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <extracomment>tree | points | self.note.caption</extracomment>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>{:,} leaves</source>
        <extracomment>tree | len(under)</extracomment>
        <translation>{:,} 个叶结点</translation>
    </message>
    <message>
        <source>The error of every rule on D{}. The one that is taken is boxed.</source>
        <extracomment>key | subscript(m)</extracomment>
        <translation>每条规则在 D{} 上的误差。被选中的一条加了方框。</translation>
    </message>
    <message>
        <source>Run AdaBoost with the rules below up to round {}, from the weights D₁.</source>
        <extracomment>sheet | last</extracomment>
        <translation>用下列规则，从权值 D₁ 出发，把 AdaBoost 运行到第 {} 轮。</translation>
    </message>
    <message>
        <source>The first in the list wins a tie.</source>
        <extracomment>sheet</extracomment>
        <translation>并列时取列表中靠前的一条。</translation>
    </message>
    <message>
        <source>Take the one with the least error.</source>
        <extracomment>sheet</extracomment>
        <translation>取误差最小的一条。</translation>
    </message>
    <message>
        <source>Take the one whose error is furthest from 1/2.</source>
        <extracomment>sheet</extracomment>
        <translation>取误差离 1/2 最远的一条。</translation>
    </message>
    <message>
        <source>The rules:</source>
        <extracomment>sheet</extracomment>
        <translation>规则：</translation>
    </message>
    <message>
        <source>Given rules</source>
        <extracomment>examples</extracomment>
        <translation>给定规则</translation>
    </message>
    <message>
        <source>Five points and six rules: quiz 4 of MIT’s course 6.034, 2012</source>
        <extracomment>examples</extracomment>
        <translation>五个点、六条规则：MIT 课程 6.034 在 2012 年的第 4 次测验</translation>
    </message>
    <message>
        <source>XGBoost by hand</source>
        <extracomment>examples</extracomment>
        <translation>手算 XGBoost</translation>
    </message>
    <message>
        <source>Eight users of an app: chapter 12 of Luis Serrano’s Grokking Machine Learning</source>
        <extracomment>examples</extracomment>
        <translation>某应用的八位用户：Luis Serrano《Grokking Machine Learning》第 12 章</translation>
    </message>
    <message>
        <source>Writing</source>
        <extracomment>onnx_learners</extracomment>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>Reading</source>
        <extracomment>delimited</extracomment>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>In {}, the gaps are a level of their own, “missing”.</source>
        <extracomment>points | listed(gapped)</extracomment>
        <translation>在 {} 中，空缺自成一个取值“missing”。</translation>
    </message>
    <message>
        <source>Working the answers out</source>
        <extracomment>worksheets</extracomment>
        <translation>正在计算答案</translation>
    </message>
    <message>
        <source>out of bag</source>
        <extracomment>curves</extracomment>
        <translation>包外</translation>
    </message>
    <message>
        <source>Compare with its &amp;rivals</source>
        <extracomment>explore</extracomment>
        <translation>与其他方法比较(&amp;R)</translation>
    </message>
    <message>
        <source>Set one tree, bagging, AdaBoost and gradient boosting side by side</source>
        <extracomment>explore</extracomment>
        <translation>把单棵树、Bagging、AdaBoost 和梯度提升并排放在一起</translation>
    </message>
    <message>
        <source>Keep these settings as another run, for comparison</source>
        <extracomment>explore</extracomment>
        <translation>把这些设置保留为另一次运行，以便比较</translation>
    </message>
    <message>
        <source>Drop all the pinned runs</source>
        <extracomment>explore</extracomment>
        <translation>去掉所有固定的运行</translation>
    </message>
    <message>
        <source>Drop the others</source>
        <extracomment>explore</extracomment>
        <translation>去掉其余的</translation>
    </message>
    <message>
        <source>compare</source>
        <extracomment>explore</extracomment>
        <translation>比较</translation>
    </message>
    <message>
        <source>Each has its usual settings. Undo brings back your own run.</source>
        <extracomment>explore</extracomment>
        <translation>每种方法都用常用的设置。撤销可回到你自己的运行。</translation>
    </message>
    <message>
        <source>Split view</source>
        <extracomment>view</extracomment>
        <translation>分屏</translation>
    </message>
    <message>
        <source>Drawing the pages</source>
        <extracomment>sequence</extracomment>
        <translation>正在绘制页面</translation>
    </message>
    <message>
        <source>A stump gives the sign that is shown where its condition holds, and the other sign elsewhere. f(x) is at the new point. The weights are in the CSV.</source>
        <extracomment>class_key</extracomment>
        <translation>树桩在条件成立处给出所示的符号，在其余处给出相反的符号。f(x) 是新样本点处的值。权值见 CSV。</translation>
    </message>
    <message>
        <source>Seed {}</source>
        <extracomment>worksheets | seed</extracomment>
        <translation>种子 {}</translation>
    </message>
    <message>
        <source>Copy the &amp;working</source>
        <extracomment>edit</extracomment>
        <translation>复制演算过程(&amp;W)</translation>
    </message>
    <message>
        <source>Copy this round’s formulas as LaTeX</source>
        <extracomment>edit</extracomment>
        <translation>把本轮的公式复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copied the formulas as LaTeX.</source>
        <extracomment>edit</extracomment>
        <translation>已把公式复制为 LaTeX。</translation>
    </message>
    <message>
        <source>The canvas, a chart, the working, the sum or the tree</source>
        <extracomment>exporting</extracomment>
        <translation>画布、图表、演算过程、求和图或决策树</translation>
    </message>
    <message>
        <source>Some rounds, or all, as an animated GIF</source>
        <extracomment>exporting</extracomment>
        <translation>把部分或全部轮次导出为 GIF 动画</translation>
    </message>
    <message>
        <source>The lesson or the run as one page that needs no program</source>
        <extracomment>exporting</extracomment>
        <translation>把课程或这次运行导出为一个无需本程序的网页</translation>
    </message>
    <message>
        <source>The lesson or the run as a PDF of slides</source>
        <extracomment>exporting</extracomment>
        <translation>把课程或这次运行导出为 PDF 幻灯片</translation>
    </message>
    <message>
        <source>the web page</source>
        <extracomment>exporting</extracomment>
        <translation>网页</translation>
    </message>
    <message>
        <source>the slides</source>
        <extracomment>exporting</extracomment>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Add this &amp;view as a page…</source>
        <extracomment>teach</extracomment>
        <translation>把当前视图加为一页(&amp;V)…</translation>
    </message>
    <message>
        <source>Make a lesson of your own, from what the window shows and your words</source>
        <extracomment>teach</extracomment>
        <translation>用窗口中的内容和你的文字制作自己的课程</translation>
    </message>
    <message>
        <source>Cannot write {}: its name must end in .html or .pdf.</source>
        <extracomment>formats | path</extracomment>
        <translation>无法写入 {}：文件名必须以 .html 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The sum</source>
        <extracomment>web_frame</extracomment>
        <translation>求和图</translation>
    </message>
    <message>
        <source>The tree</source>
        <extracomment>tree</extracomment>
        <translation>决策树</translation>
    </message>
    <message>
        <source>The working</source>
        <extracomment>figures</extracomment>
        <translation>演算过程</translation>
    </message>
    <message>
        <source>{}: round {:,}</source>
        <extracomment>slides | title_of(source) | number</extracomment>
        <translation>{}：第 {:,} 轮</translation>
    </message>
    <message>
        <source>Round {:,} of {:,}</source>
        <extracomment>web_page | number | frame.rounds[-1]</extracomment>
        <translation>第 {:,} / {:,} 轮</translation>
    </message>
    <message>
        <source>Next phase</source>
        <extracomment>web_page</extracomment>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>web_page</extracomment>
        <translation>后退</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>web_page</extracomment>
        <translation>单步</translation>
    </message>
    <message>
        <source>&amp;From round</source>
        <extracomment>export_dialog</extracomment>
        <translation>起始轮次(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To round</source>
        <extracomment>export_dialog</extracomment>
        <translation>结束轮次(&amp;T)</translation>
    </message>
    <message>
        <source>Add it to &amp;another lesson</source>
        <extracomment>recording</extracomment>
        <translation>加到另一个课程(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <extracomment>recording</extracomment>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <extracomment>recording</extracomment>
        <translation>文字(&amp;W)</translation>
    </message>
    <message>
        <source>Add this view as a page</source>
        <extracomment>recording</extracomment>
        <translation>把当前视图加为一页</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <extracomment>recording</extracomment>
        <translation>问题(&amp;Q)</translation>
    </message>
    <message>
        <source>Then &amp;show round</source>
        <extracomment>recording</extracomment>
        <translation>然后显示轮次(&amp;S)</translation>
    </message>
    <message>
        <source>And sa&amp;y</source>
        <extracomment>recording</extracomment>
        <translation>并说明(&amp;Y)</translation>
    </message>
    <message>
        <source>A page needs words. So do its question and its answer, if it has them.</source>
        <extracomment>recording</extracomment>
        <translation>页面需要文字。如果有问题和答案，它们也需要文字。</translation>
    </message>
    <message>
        <source>A text can have {:,} letters, and one has {:,}.</source>
        <extracomment>recording | _LONGEST | longest</extracomment>
        <translation>一段文字最多 {:,} 个字，而其中一段有 {:,} 个。</translation>
    </message>
    <message>
        <source>Saved page {} of {}. Teach ▸ Open a lesson plays it.</source>
        <extracomment>recording | number | path</extracomment>
        <translation>已保存 {1} 的第 {0} 页。用“教学 ▸ 打开课程”播放。</translation>
    </message>
    <message>
        <source>Ask for a &amp;prediction first</source>
        <extracomment>recording</extracomment>
        <translation>先请学生预测(&amp;P)</translation>
    </message>
    <message>
        <source>A question needs two to four different choices.</source>
        <extracomment>recording</extracomment>
        <translation>问题需要两到四个不同的选项。</translation>
    </message>
    <message>
        <source>Mark the choice that is right.</source>
        <extracomment>recording</extracomment>
        <translation>请标出正确的选项。</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>recording</extracomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>It goes at the end of {}.</source>
        <extracomment>recording | path.name</extracomment>
        <translation>它将加在 {} 的末尾。</translation>
    </message>
    <message>
        <source>{} is right</source>
        <extracomment>recording | letter</extracomment>
        <translation>{} 正确</translation>
    </message>
    <message>
        <source>A worksheet is textbook AdaBoost at rate 1, with stumps or your given rules. Its answers are saved beside it. With a class list, each student gets a file.</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>习题是教科书上的 AdaBoost，学习率为 1，使用树桩或你给定的规则。答案保存在它旁边。有学生名单时，每个学生得到一个文件。</translation>
    </message>
    <message>
        <source>Full &amp;working in the key</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>答案中包含完整过程(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Class list</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>学生名单(&amp;C)</translation>
    </message>
    <message>
        <source>Forget these {:,}</source>
        <extracomment>worksheet_dialog | len(self._names)</extracomment>
        <translation>清除这 {:,} 人</translation>
    </message>
    <message>
        <source>Choose…</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Class list</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Typesetting</source>
        <extracomment>worksheet_pdf</extracomment>
        <translation>正在排版</translation>
    </message>
    <message>
        <source>Replaying the rounds</source>
        <extracomment>page</extracomment>
        <translation>正在重放各轮</translation>
    </message>
    <message>
        <source>Set up to four runs side by side</source>
        <extracomment>compare</extracomment>
        <translation>最多并排比较四次运行</translation>
    </message>
    <message>
        <source>Runs stand side by side on the same points, and step together. The usual four are one tree, bagging, AdaBoost and gradient boosting. Or pin this run, and change a setting.</source>
        <extracomment>runs</extracomment>
        <translation>各次运行在同样的点上并排显示，并一起前进。常用的四种是单棵树、Bagging、AdaBoost 和梯度提升。也可以固定这次运行，再改一项设置。</translation>
    </message>
    <message>
        <source>Give this run the settings above, and the other pages</source>
        <extracomment>runs</extracomment>
        <translation>让上方的设置和其他页面作用于这次运行</translation>
    </message>
    <message>
        <source>Drop</source>
        <extracomment>runs</extracomment>
        <translation>去掉</translation>
    </message>
    <message>
        <source>choose run</source>
        <extracomment>runs</extracomment>
        <translation>选择运行</translation>
    </message>
    <message>
        <source>Compare the usual four</source>
        <extracomment>runs</extracomment>
        <translation>比较常用的四种</translation>
    </message>
    <message>
        <source>The given rules’ errors, by round</source>
        <extracomment>given_rules</extracomment>
        <translation>各给定规则在每一轮的误差</translation>
    </message>
    <message>
        <source>There is no out-of-bag error yet: every tree has drawn points that hold {:.0%} of the weight, and the others are no fair sample.</source>
        <extracomment>bagging | share</extracomment>
        <translation>目前还没有袋外误差：每棵树都抽到过的点占权值的 {:.0%}，其余的点不具代表性。</translation>
    </message>
    <message>
        <source>In the formulas, the class “{}” is +1 and “{}” is −1.</source>
        <extracomment>base | shortened(plus) | shortened(minus)</extracomment>
        <translation>公式中，类别“{}”为 +1，“{}”为 −1。</translation>
    </message>
    <message>
        <source>The bracket is 1 where y = +1, and 0 where y = −1. p is the probability of +1.</source>
        <extracomment>gbdt</extracomment>
        <translation>方括号在 y = +1 时为 1，在 y = −1 时为 0。p 是 +1 的概率。</translation>
    </message>
    <message>
        <source>Only the side counts, so an outlier pulls no harder than any other point. The sign of 0 is 0.</source>
        <extracomment>gbdt</extracomment>
        <translation>只看在哪一侧，因此离群点的拉力不比其他点大。0 的符号为 0。</translation>
    </message>
    <message>
        <source>The median leaves the least absolute error. Of two middle values, take the mean.</source>
        <extracomment>gbdt</extracomment>
        <translation>中位数使绝对误差最小。有两个中间值时，取其平均。</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>logitboost</extracomment>
        <translation>权值</translation>
    </message>
    <message>
        <source>u is a point’s initial weight, scaled so that the mean is 1.</source>
        <extracomment>stagewise</extracomment>
        <translation>u 是点的初始权值，已缩放为均值 1。</translation>
    </message>
    <message>
        <source>A tree’s sums count only the points that were drawn.</source>
        <extracomment>stagewise</extracomment>
        <translation>树的各项求和只计入被抽到的点。</translation>
    </message>
    <message>
        <source>G and H add up each point’s g and h times its u.</source>
        <extracomment>xgboost</extracomment>
        <translation>G 和 H 是各点的 g 和 h 乘以其 u 之和。</translation>
    </message>
    <message>
        <source>{} (chosen)</source>
        <extracomment>xgboost | text</extracomment>
        <translation>{}（选中）</translation>
    </message>
    <message>
        <source>{} and not missing</source>
        <extracomment>rules | question</extracomment>
        <translation>{} 且未缺失</translation>
    </message>
    <message>
        <source>{} or missing</source>
        <extracomment>rules | question</extracomment>
        <translation>{} 或缺失</translation>
    </message>
    <message>
        <source>{} (the mean stands in for a gap)</source>
        <extracomment>rules | question</extracomment>
        <translation>{}（缺失值用均值代替）</translation>
    </message>
    <message>
        <source>Who has which variant</source>
        <extracomment>class_key</extracomment>
        <translation>各人对应的套号</translation>
    </message>
    <message>
        <source>Take the stump with the least weighted error.</source>
        <extracomment>sheet</extracomment>
        <translation>取分类误差率最小的树桩。</translation>
    </message>
    <message>
        <source>3. Write the ensemble down, as a sum of α times stump, and classify the new point</source>
        <extracomment>sheet</extracomment>
        <translation>3. 写出集成（α 乘树桩之和），并对新点分类</translation>
    </message>
    <message>
        <source>The sign of 0 is −1.</source>
        <extracomment>sheet</extracomment>
        <translation>0 的符号取 −1。</translation>
    </message>
    <message>
        <source>{} has two columns headed “{}”. It needs a line for each student.</source>
        <extracomment>class_list | path.name | twice[0]</extracomment>
        <translation>{} 有两列的标题都是“{}”。每名学生应各占一行。</translation>
    </message>
    <message>
        <source>{}, line {}: a name runs over several lines. Is a quotation mark left open?</source>
        <extracomment>class_list | sheet.name | line</extracomment>
        <translation>{} 第 {} 行：一个姓名跨了多行。是否有引号没有闭合？</translation>
    </message>
    <message>
        <source>Line {} is the header, and the students are under {}.</source>
        <extracomment>class_list | lines[start - 1] | listed(taken)</extracomment>
        <translation>第 {} 行是表头，学生信息取自 {}。</translation>
    </message>
    <message>
        <source>These are no students: {}.</source>
        <extracomment>class_list | &apos;; &apos;.join(map(shortened, left_out))</extracomment>
        <translation>以下不是学生：{}。</translation>
    </message>
    <message>
        <source>Missing values</source>
        <extracomment>examples</extracomment>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Eight made-up marks, two with no hours of study: XGBoost tries them on each side</source>
        <extracomment>examples</extracomment>
        <translation>八个虚构的成绩，其中两个缺少学习时长：XGBoost 把它们在两侧各试一次</translation>
    </message>
    <message>
        <source>its units of time do not fit its features</source>
        <extracomment>model_json</extracomment>
        <translation>其时间单位与特征不符</translation>
    </message>
    <message>
        <source>The label was guessed to be {}.</source>
        <extracomment>columns | table.name_of(target.column)</extracomment>
        <translation>推测标签为 {}。</translation>
    </message>
    <message>
        <source>It could also be {}.</source>
        <extracomment>columns | table.name_of(rival.column)</extracomment>
        <translation>也可能是 {}。</translation>
    </message>
    <message>
        <source>Both spaces and tabs were taken to part the columns.</source>
        <extracomment>delimited</extracomment>
        <translation>空格和制表符都被当作列的分隔符。</translation>
    </message>
    <message>
        <source>The header is one name short, so the first column has none.</source>
        <extracomment>layout</extracomment>
        <translation>表头少一个名称，因此第一列没有名称。</translation>
    </message>
    <message>
        <source>The model has no record of its table, so the label was taken to be in column(s) {}.</source>
        <extracomment>matching | others</extracomment>
        <translation>该模型没有记录其表格，因此认为标签在第 {} 列中。</translation>
    </message>
    <message>
        <source>The columns of {} could be in the model’s order or in its table’s. Give it a header, or for “predict” choose with --features.</source>
        <extracomment>matching | name</extracomment>
        <translation>{} 的列可能按模型的顺序排列，也可能按原表的顺序排列。请加上表头，或在“predict”中用 --features 选择。</translation>
    </message>
    <message>
        <source>In {}, {} holds only the model’s classes, so it may be the label and not “{}”.</source>
        <extracomment>matching | table.name | table.name_of(column) | shortened(model.features[feature])</extracomment>
        <translation>在 {} 中，{} 只含模型的类别，因此它可能是标签而不是“{}”。</translation>
    </message>
    <message>
        <source>{} has an empty column at one side, which could be a feature’s. Give it a header.</source>
        <extracomment>new_rows | sheet.name</extracomment>
        <translation>{} 的一侧有一个空列，它可能属于某个特征。请加上表头。</translation>
    </message>
    <message>
        <source>{}, line {} could be a header, or a row of levels that training never saw. Use the model’s names, or say which with --header.</source>
        <extracomment>new_rows | sheet.name | sheet.lines[start]</extracomment>
        <translation>{} 第 {} 行可能是表头，也可能是一行训练中未见过的取值。请使用模型的列名，或用 --header 说明。</translation>
    </message>
    <message>
        <source>Skipped {} with no label, the first at {}.</source>
        <extracomment>points</extracomment>
        <translation>跳过了 {}，它们没有标签，第一处在{}。</translation>
    </message>
    <message>
        <source>NA is read as a name, because the file writes its gaps another way.</source>
        <extracomment>points</extracomment>
        <translation>文件用别的方式表示缺失值，因此 NA 被当作名称。</translation>
    </message>
    <message>
        <source>over {:,} levels</source>
        <extracomment>profile | MAX_LEVELS</extracomment>
        <translation>取值超过 {:,} 个</translation>
    </message>
    <message>
        <source>Comma</source>
        <extracomment>sheet</extracomment>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <extracomment>sheet</extracomment>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <extracomment>sheet</extracomment>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Spaces</source>
        <extracomment>sheet</extracomment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Bar</source>
        <extracomment>sheet</extracomment>
        <translation>竖线</translation>
    </message>
    <message>
        <source>its table does not fit its features</source>
        <extracomment>versioned</extracomment>
        <translation>其表格与特征不符</translation>
    </message>
    <message>
        <source>{} may be the key of other sheets. Choose another name.</source>
        <extracomment>worksheets | path</extracomment>
        <translation>{} 可能是其他习题的答案。请换一个名称。</translation>
    </message>
    <message>
        <source>{} is the key of other sheets. Choose another name.</source>
        <extracomment>worksheets | other</extracomment>
        <translation>{} 是其他习题的答案。请换一个名称。</translation>
    </message>
    <message>
        <source>gaps right</source>
        <extracomment>candidates</extracomment>
        <translation>缺失值归右</translation>
    </message>
    <message>
        <source>A smaller least leaf, or a deeper tree, may do better.</source>
        <extracomment>reweighting</extracomment>
        <translation>减小叶最少点数或使用更深的树，效果可能更好。</translation>
    </message>
    <message>
        <source>Gain of {}, gaps left</source>
        <extracomment>xgboost</extracomment>
        <translation>{} 的增益，缺失值归左</translation>
    </message>
    <message>
        <source>Gain of {}, gaps right</source>
        <extracomment>xgboost</extracomment>
        <translation>{} 的增益，缺失值归右</translation>
    </message>
    <message>
        <source>{} (not allowed)</source>
        <extracomment>xgboost | text</extracomment>
        <translation>{}（不允许）</translation>
    </message>
    <message>
        <source>gaps left</source>
        <extracomment>candidates</extracomment>
        <translation>缺失值归左</translation>
    </message>
    <message>
        <source>&amp;Close the test file</source>
        <extracomment>explore</extracomment>
        <translation>关闭测试文件(&amp;C)</translation>
    </message>
    <message>
        <source>Remove the test points that came from a test file</source>
        <extracomment>explore</extracomment>
        <translation>移除来自测试文件的测试点</translation>
    </message>
    <message>
        <source>Put the test points back into training, except those of a test file</source>
        <extracomment>explore</extracomment>
        <translation>把测试点放回训练集，测试文件中的点除外</translation>
    </message>
    <message>
        <source>close test file</source>
        <extracomment>explore</extracomment>
        <translation>关闭测试文件</translation>
    </message>
    <message>
        <source>Separator</source>
        <extracomment>importing</extracomment>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>From {} to {}.</source>
        <extracomment>worksheet_dialog | shortened(names[0]) | shortened(names[-1])</extracomment>
        <translation>从 {} 到 {}。</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <extracomment>worksheet_dialog</extracomment>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <extracomment>formulas</extracomment>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy all as LaTeX</source>
        <extracomment>formulas</extracomment>
        <translation>全部复制为 LaTeX</translation>
    </message>
    <message>
        <source>Each feature’s greatest gain</source>
        <extracomment>why_stump</extracomment>
        <translation>各特征的最大增益</translation>
    </message>
    <message>
        <source>not offered</source>
        <extracomment>why_stump</extracomment>
        <translation>未提供</translation>
    </message>
    <message>
        <source>The side that points with a missing value go to</source>
        <extracomment>controls</extracomment>
        <translation>有缺失值的点归入哪一侧</translation>
    </message>
    <message>
        <source>Gaps go with ≤</source>
        <extracomment>controls</extracomment>
        <translation>缺失值归入 ≤</translation>
    </message>
    <message>
        <source>Gaps go with &gt;</source>
        <extracomment>controls</extracomment>
        <translation>缺失值归入 &gt;</translation>
    </message>
    <message>
        <source>drawn ×{:,}</source>
        <extracomment>overlays | picture.draws[row]</extracomment>
        <translation>抽中 ×{:,}</translation>
    </message>
    <message>
        <source>The rules, such as x &lt; 2; x &gt; 4; sky = sunny</source>
        <extracomment>settings</extracomment>
        <translation>规则，例如 x &lt; 2; x &gt; 4; 天气 = 晴</translation>
    </message>
    <message>
        <source>Round {:,}’s {}</source>
        <extracomment>tree | snapshot.number | name</extracomment>
        <translation>第 {:,} 轮的{}</translation>
    </message>
    <message>
        <source>total squared error</source>
        <extracomment>boosting_tree</extracomment>
        <translation>平方误差之和</translation>
    </message>
    <message>
        <source>Add it to the ensemble</source>
        <extracomment>reweighting</extracomment>
        <translation>加入集成模型</translation>
    </message>
    <message>
        <source>and {:,} more</source>
        <extracomment>blocks | len(self.rows) - most</extracomment>
        <translation>还有 {:,} 个</translation>
    </message>
    <message>
        <source>The ensemble’s error</source>
        <extracomment>curves</extracomment>
        <translation>集成模型的误差</translation>
    </message>
    <message>
        <source>weight {}</source>
        <extracomment>averaging | sample</extracomment>
        <translation>权值 {}</translation>
    </message>
    <message>
        <source>weight {}, before dividing by Z</source>
        <extracomment>base | sample</extracomment>
        <translation>权值 {}，尚未除以 Z</translation>
    </message>
    <message>
        <source>residual {}</source>
        <extracomment>residual | sample</extracomment>
        <translation>残差 {}</translation>
    </message>
    <message>
        <source>No round has been run yet.</source>
        <extracomment>base</extracomment>
        <translation>还没有运行任何一轮。</translation>
    </message>
    <message>
        <source>{0} against {1}</source>
        <extracomment>why_alpha | curve.name | curve.variable</extracomment>
        <translation>{0} 随 {1} 的变化</translation>
    </message>
    <message>
        <source>Click a point on the canvas.</source>
        <extracomment>inspector</extracomment>
        <translation>点击画布上的一个点。</translation>
    </message>
    <message>
        <source>No label has been flipped.</source>
        <extracomment>noise</extracomment>
        <translation>没有标签被翻转。</translation>
    </message>
    <message>
        <source>Each leaf predicts the weighted mean of its targets.</source>
        <extracomment>adaboost_r2</extracomment>
        <translation>每个叶结点预测其目标值的加权平均。</translation>
    </message>
    <message>
        <source>It is a logistic regression on {}, and predicts the likeliest class.</source>
        <extracomment>fitting | weights</extracomment>
        <translation>它是在{}上的逻辑回归，预测概率最大的类别。</translation>
    </message>
    <message>
        <source>It took {} steps of gradient descent on {} from a seeded start, and predicts the likeliest class.</source>
        <extracomment>fitting | STEPS | weights</extracomment>
        <translation>它从给定种子的初始值出发，在{1}上做了 {0} 步梯度下降，预测概率最大的类别。</translation>
    </message>
    <message>
        <source>The training error, {}, is within its bound {} = {}.</source>
        <extracomment>maths | *numbers</extracomment>
        <translation>训练误差 {} 不超过其上界 {} = {}。</translation>
    </message>
    <message>
        <source>The round in brief, with α by round</source>
        <extracomment>overview</extracomment>
        <translation>本轮概要，以及各轮的 α</translation>
    </message>
    <message>
        <source>What it fits, against {}</source>
        <extracomment>residuals | axis</extracomment>
        <translation>它拟合的值，横轴为 {}</translation>
    </message>
    <message>
        <source>Why split?</source>
        <extracomment>why_stump</extracomment>
        <translation>为何这样分？</translation>
    </message>
    <message>
        <source>Choose a feature under the canvas, and drag up or down to cut it. Try to get the least weight wrong.</source>
        <extracomment>your_turn</extracomment>
        <translation>在画布下方选一个特征，再上下拖动来切分它。试着让分错的权值最小。</translation>
    </message>
    <message>
        <source>In the program, this page lets you place a stump of your own.</source>
        <extracomment>your_turn</extracomment>
        <translation>在程序中，可以在此页放置你自己的树桩。</translation>
    </message>
    <message>
        <source>How sure the ensemble is of the training points, and the loss that follows</source>
        <extracomment>margins</extracomment>
        <translation>集成模型对训练点有多大把握，以及由此产生的损失</translation>
    </message>
    <message>
        <source>predict</source>
        <extracomment>rules</extracomment>
        <translation>预测</translation>
    </message>
    <message>
        <source>The ensemble after {}: {}</source>
        <extracomment>moments | counted(snapshot.number, &apos;round&apos;) | verdict</extracomment>
        <translation>{}后的集成模型：{}</translation>
    </message>
    <message>
        <source>mean squared error {}</source>
        <extracomment>moments | decimal(round_.training_error)</extracomment>
        <translation>均方误差 {}</translation>
    </message>
    <message>
        <source>no mistakes</source>
        <extracomment>moments</extracomment>
        <translation>没有误分类点</translation>
    </message>
    <message>
        <source>{} in training, {:,} in the test</source>
        <extracomment>moments | verdict | missed</extracomment>
        <translation>训练集 {}，测试集 {:,} 个</translation>
    </message>
    <message>
        <source>mistake of {}</source>
        <extracomment>picture | self.mistaken</extracomment>
        <translation>{} 的误分类点</translation>
    </message>
    <message>
        <source>mistake</source>
        <extracomment>terms</extracomment>
        <translation>误分类点</translation>
    </message>
    <message>
        <source>{} predicts</source>
        <extracomment>point_table | tr(&apos;{} {:,}&apos;, name, max(snapshot.number, 1)) if is_own else name</extracomment>
        <translation>{} 的预测</translation>
    </message>
    <message>
        <source>ensemble</source>
        <extracomment>terms</extracomment>
        <translation>集成模型</translation>
    </message>
    <message>
        <source>the ensemble’s prediction f</source>
        <extracomment>scores</extracomment>
        <translation>集成模型的预测 f</translation>
    </message>
    <message>
        <source>score f</source>
        <extracomment>scores</extracomment>
        <translation>得分 f</translation>
    </message>
    <message>
        <source>margin: the own class’s lead in score</source>
        <extracomment>scores</extracomment>
        <translation>间隔：自身类别的得分领先多少</translation>
    </message>
    <message>
        <source>the ensemble predicts {}</source>
        <extracomment>inspection | voted_name(dataset, int(model.winners(scores)[0]))</extracomment>
        <translation>集成模型预测 {}</translation>
    </message>
    <message>
        <source>The ensemble predicts {}, round {:,}’s answer: counting up from the lowest, that is where the votes reach half.</source>
        <extracomment>inspection | signed(value) | number</extracomment>
        <translation>集成模型预测 {}，即第 {:,} 轮的回答：从最小的往上数，系数之和在这里达到一半。</translation>
    </message>
    <message>
        <source>The ensemble predicts {}.</source>
        <extracomment>inspection | signed(float(scores[0, 0]))</extracomment>
        <translation>集成模型预测 {}。</translation>
    </message>
    <message>
        <source>The ensemble predicts {}, with probability {}.</source>
        <extracomment>inspection | says | probability</extracomment>
        <translation>集成模型预测 {}，概率为 {}。</translation>
    </message>
    <message>
        <source>Your stump for round {:,} is set aside: it no longer beats chance, or it predicts a class with no points.</source>
        <extracomment>summary | snapshot.number</extracomment>
        <translation>你为第 {:,} 轮放置的树桩已被搁置：它不再优于随机猜测，或者预测了一个没有点的类别。</translation>
    </message>
    <message>
        <source>A leaf that predicts {}: {}, of weight {}</source>
        <extracomment>tree | self.vote | points | self.weight</extracomment>
        <translation>预测 {} 的叶结点：{}，权值为 {}</translation>
    </message>
    <message>
        <source>tree for class {}</source>
        <extracomment>tree | name</extracomment>
        <translation>类别 {} 的树</translation>
    </message>
    <message>
        <source>Round {:,}’s {}: each node’s prediction and weight</source>
        <extracomment>tree | snapshot.number | name</extracomment>
        <translation>第 {:,} 轮的{}：各结点的预测与权值</translation>
    </message>
    <message>
        <source>Where f is 0, it predicts −1.</source>
        <extracomment>key</extracomment>
        <translation>f 为 0 时预测 −1。</translation>
    </message>
    <message>
        <source>A rule predicts +1 where it holds, and −1 elsewhere.</source>
        <extracomment>sheet</extracomment>
        <translation>规则在成立处预测 +1，在其他地方预测 −1。</translation>
    </message>
    <message>
        <source>A stump predicts one class up to its threshold, and the other above it.</source>
        <extracomment>sheet</extracomment>
        <translation>树桩在不超过阈值处预测一个类别，在阈值以上预测另一个。</translation>
    </message>
    <message>
        <source>A stump may also predict the same class for every point.</source>
        <extracomment>sheet</extracomment>
        <translation>树桩也可以对所有点预测同一个类别。</translation>
    </message>
    <message>
        <source>Each pair is ({}, value).</source>
        <extracomment>descriptions | chart.x_name or tr(&apos;round&apos;)</extracomment>
        <translation>每一对是（{}，值）。</translation>
    </message>
    <message>
        <source>These are {:,} of {:,}.</source>
        <extracomment>descriptions | len(kept) | len(ordered)</extracomment>
        <translation>这是 {1:,} 个中的 {0:,} 个。</translation>
    </message>
    <message>
        <source>other values</source>
        <extracomment>descriptions</extracomment>
        <translation>其他值</translation>
    </message>
    <message>
        <source>{} from {} to {}</source>
        <extracomment>descriptions | one_line(dataset.names[-1]) | *ends</extracomment>
        <translation>{} 从 {} 到 {}</translation>
    </message>
    <message>
        <source>Class {}: {}.</source>
        <extracomment>descriptions | name | text</extracomment>
        <translation>类别 {}：{}。</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <extracomment>sequence | name | describe_dataset(document.dataset)</extracomment>
        <translation>{}（{}）</translation>
    </message>
    <message>
        <source>Drawing the rounds</source>
        <extracomment>sequence</extracomment>
        <translation>正在绘制各轮</translation>
    </message>
    <message>
        <source>A comparison</source>
        <extracomment>sequence</extracomment>
        <translation>对比</translation>
    </message>
    <message>
        <source>≤ predicts {}</source>
        <extracomment>controls</extracomment>
        <translation>≤ 预测 {}</translation>
    </message>
    <message>
        <source>&gt; predicts {}</source>
        <extracomment>controls</extracomment>
        <translation>&gt; 预测 {}</translation>
    </message>
    <message>
        <source>“is” predicts {}</source>
        <extracomment>controls</extracomment>
        <translation>“是”预测 {}</translation>
    </message>
    <message>
        <source>“is not” predicts {}</source>
        <extracomment>controls</extracomment>
        <translation>“不是”预测 {}</translation>
    </message>
    <message>
        <source>The class that this side predicts</source>
        <extracomment>controls</extracomment>
        <translation>这一侧预测的类别</translation>
    </message>
    <message>
        <source>Scores</source>
        <extracomment>feature_bar</extracomment>
        <translation>得分</translation>
    </message>
    <message>
        <source>Place each point by the score that the ensemble gives it</source>
        <extracomment>feature_bar</extracomment>
        <translation>按集成模型给出的得分放置每个点</translation>
    </message>
    <message>
        <source>Plot the features, with any others held fixed</source>
        <extracomment>feature_bar</extracomment>
        <translation>画出特征，其余特征保持固定</translation>
    </message>
    <message>
        <source>List the points, with a weight bar in each row</source>
        <extracomment>feature_bar</extracomment>
        <translation>列出各点，每行带一个权值条</translation>
    </message>
    <message>
        <source>Slice</source>
        <extracomment>feature_bar</extracomment>
        <translation>切片</translation>
    </message>
    <message>
        <source>AdaBoost by &amp;hand</source>
        <extracomment>examples</extracomment>
        <translation>手算 AdaBoost(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Gradient boosting by hand</source>
        <extracomment>examples</extracomment>
        <translation>手算梯度提升(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Shapes to classify</source>
        <extracomment>examples</extracomment>
        <translation>待分类的形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Curves to fit</source>
        <extracomment>examples</extracomment>
        <translation>待拟合的曲线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Wide tables</source>
        <extracomment>examples</extracomment>
        <translation>多特征的表格(&amp;W)</translation>
    </message>
    <message>
        <source>Swap what your stump’s two sides predict</source>
        <extracomment>explore</extracomment>
        <translation>交换你的树桩两侧的预测</translation>
    </message>
    <message>
        <source>&amp;Flip some labels…</source>
        <extracomment>explore</extracomment>
        <translation>翻转部分标签(&amp;F)…</translation>
    </message>
    <message>
        <source>Give a share of the training points a wrong class, and watch them soak up the weight</source>
        <extracomment>explore</extracomment>
        <translation>给一部分训练点错误的类别，看它们如何吸走权值</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <extracomment>file</extracomment>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>The model, a table, a picture, a web page or slides</source>
        <extracomment>file</extracomment>
        <translation>模型、表格、图片、网页或幻灯片</translation>
    </message>
    <message>
        <source>Show each Step as a &amp;film</source>
        <extracomment>run</extracomment>
        <translation>把每一步放成动画(&amp;F)</translation>
    </message>
    <message>
        <source>Let a round play out on the canvas, or go straight to its end</source>
        <extracomment>run</extracomment>
        <translation>在画布上演示一轮的过程，或直接跳到结果</translation>
    </message>
    <message>
        <source>Show this round’s learner and the ensemble so far side by side</source>
        <extracomment>view</extracomment>
        <translation>并排显示本轮的学习器和到目前为止的集成模型</translation>
    </message>
    <message>
        <source>Slice as the picture</source>
        <extracomment>view</extracomment>
        <translation>以切片作图</translation>
    </message>
    <message>
        <source>Plot two features, with the others held fixed, in place of the scores</source>
        <extracomment>view</extracomment>
        <translation>画出两个特征（其余保持固定），而不是得分</translation>
    </message>
    <message>
        <source>The data</source>
        <extracomment>web_frame</extracomment>
        <translation>数据</translation>
    </message>
    <message>
        <source>Before the first round</source>
        <extracomment>web_page</extracomment>
        <translation>第一轮之前</translation>
    </message>
    <message>
        <source>{}: the answer</source>
        <extracomment>web_page | title</extracomment>
        <translation>{}：答案</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>export_dialog</extracomment>
        <translation>导出</translation>
    </message>
    <message>
        <source>What to export</source>
        <extracomment>export_dialog</extracomment>
        <translation>导出什么</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>exporting</extracomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>Table of rounds</source>
        <extracomment>exporting</extracomment>
        <translation>各轮的表格</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>exporting</extracomment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Animation</source>
        <extracomment>exporting</extracomment>
        <translation>动画</translation>
    </message>
    <message>
        <source>Web page</source>
        <extracomment>exporting</extracomment>
        <translation>网页</translation>
    </message>
    <message>
        <source>Slides</source>
        <extracomment>exporting</extracomment>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>f(x) is 0 until the first round</source>
        <extracomment>number_line</extracomment>
        <translation>第一轮之前 f(x) 为 0</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>scores</extracomment>
        <translation>分对</translation>
    </message>
    <message>
        <source>predicted {}</source>
        <extracomment>scores | name</extracomment>
        <translation>预测为 {}</translation>
    </message>
    <message>
        <source>too many mistakes to ring</source>
        <extracomment>key</extracomment>
        <translation>误分类点太多，不再圈出</translation>
    </message>
    <message>
        <source>boundary</source>
        <extracomment>terms</extracomment>
        <translation>边界</translation>
    </message>
    <message>
        <source>drawn once</source>
        <extracomment>key</extracomment>
        <translation>抽中一次</translation>
    </message>
    <message>
        <source>not drawn</source>
        <extracomment>key</extracomment>
        <translation>未抽中</translation>
    </message>
    <message>
        <source>prediction = target</source>
        <extracomment>key</extracomment>
        <translation>预测 = 目标值</translation>
    </message>
    <message>
        <source>earlier cuts</source>
        <extracomment>key</extracomment>
        <translation>先前的切分</translation>
    </message>
    <message>
        <source>the ensemble</source>
        <extracomment>overlays</extracomment>
        <translation>集成模型</translation>
    </message>
    <message>
        <source>Variants</source>
        <extracomment>fields</extracomment>
        <translation>变体</translation>
    </message>
    <message>
        <source>A worksheet needs points with no gaps in their numbers.</source>
        <extracomment>exercises</extracomment>
        <translation>练习题所用的点不能有缺失的数值。</translation>
    </message>
    <message>
        <source>A variant has {} to {} points, not {:,}.</source>
        <extracomment>exercises | least | most | points</extracomment>
        <translation>每份试卷有 {} 到 {} 个点，不能是 {:,} 个。</translation>
    </message>
    <message>
        <source>Making up the variants</source>
        <extracomment>exercises</extracomment>
        <translation>正在生成各份试卷</translation>
    </message>
    <message>
        <source>Preparing to grow trees</source>
        <extracomment>compiled</extracomment>
        <translation>正在准备生成树</translation>
    </message>
    <message>
        <source>with “{}”, the column mixes currencies.</source>
        <extracomment>numbers</extracomment>
        <translation>出现“{}”，该列混用了不同的货币。</translation>
    </message>
    <message>
        <source>Up to {} runs can be compared.</source>
        <extracomment>document | MOST_RUNS</extracomment>
        <translation>最多可以比较 {} 次运行。</translation>
    </message>
    <message>
        <source>Given rules take two classes, but there are {}.</source>
        <extracomment>document | classes</extracomment>
        <translation>给定规则只适用于两个类别，但这里有 {} 个。</translation>
    </message>
    <message>
        <source>Give the rules, such as x &lt; 2; x &gt; 4.</source>
        <extracomment>document</extracomment>
        <translation>请给出规则，例如 x &lt; 2; x &gt; 4。</translation>
    </message>
    <message>
        <source>A given rule does not fit the features.</source>
        <extracomment>document</extracomment>
        <translation>有一条给定规则与特征不符。</translation>
    </message>
    <message>
        <source>The {} must be true or false, not {!r}.</source>
        <extracomment>setting | noun | value</extracomment>
        <translation>{}必须是真或假，而不是 {!r}。</translation>
    </message>
    <message>
        <source>The {} must be a number from {:g} to {:g}, not {!r}.</source>
        <extracomment>setting | noun | least | most | value</extracomment>
        <translation>{}必须是 {:g} 到 {:g} 之间的数，而不是 {!r}。</translation>
    </message>
    <message>
        <source>Furthest from ½</source>
        <extracomment>setting_fields</extracomment>
        <translation>离 ½ 最远</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <extracomment>setting_fields</extracomment>
        <translation>算法</translation>
    </message>
    <message>
        <source>algorithm</source>
        <extracomment>setting_fields</extracomment>
        <translation>算法</translation>
    </message>
    <message>
        <source>Which kind of ensemble to build</source>
        <extracomment>setting_fields</extracomment>
        <translation>构建哪一种集成</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>setting_fields</extracomment>
        <translation>轮数</translation>
    </message>
    <message>
        <source>number of rounds</source>
        <extracomment>setting_fields</extracomment>
        <translation>轮数</translation>
    </message>
    <message>
        <source>How many rounds to run</source>
        <extracomment>setting_fields</extracomment>
        <translation>要运行多少轮</translation>
    </message>
    <message>
        <source>Rate ν</source>
        <extracomment>setting_fields</extracomment>
        <translation>学习率 ν</translation>
    </message>
    <message>
        <source>learning rate</source>
        <extracomment>setting_fields</extracomment>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The learning rate scales every vote</source>
        <extracomment>setting_fields</extracomment>
        <translation>每个系数都乘以学习率</translation>
    </message>
    <message>
        <source>Loss</source>
        <extracomment>setting_fields</extracomment>
        <translation>损失</translation>
    </message>
    <message>
        <source>loss</source>
        <extracomment>terms</extracomment>
        <translation>损失函数</translation>
    </message>
    <message>
        <source>How a miss is counted</source>
        <extracomment>setting_fields</extracomment>
        <translation>如何计算误差</translation>
    </message>
    <message>
        <source>Learner</source>
        <extracomment>setting_fields</extracomment>
        <translation>弱学习器</translation>
    </message>
    <message>
        <source>learner</source>
        <extracomment>terms</extracomment>
        <translation>弱学习器</translation>
    </message>
    <message>
        <source>The kind of weak learner</source>
        <extracomment>setting_fields</extracomment>
        <translation>弱学习器的种类</translation>
    </message>
    <message>
        <source>seed</source>
        <extracomment>setting_fields</extracomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>Decides each round’s sample, or where a network’s training starts</source>
        <extracomment>setting_fields</extracomment>
        <translation>决定每一轮的样本，或网络训练的起点</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>setting_fields</extracomment>
        <translation>深度</translation>
    </message>
    <message>
        <source>depth</source>
        <extracomment>terms</extracomment>
        <translation>深度</translation>
    </message>
    <message>
        <source>leaves</source>
        <extracomment>lookup</extracomment>
        <translation>叶子</translation>
    </message>
    <message>
        <source>split</source>
        <extracomment>lookup</extracomment>
        <translation>划分</translation>
    </message>
    <message>
        <source>The whole model: all the learners so far, taken together. Its score at a point is f, and with two classes it predicts +1 where f is above 0.</source>
        <extracomment>terms</extracomment>
        <translation>整个模型：到目前为止所有学习器的组合。它在一个点上的得分是 f；有两个类别时，f 大于 0 就预测 +1。</translation>
    </message>
    <message>
        <source>One simple rule, such as a stump or a small tree. Each round adds one, so G₂ is the learner of round 2.</source>
        <extracomment>terms</extracomment>
        <translation>一条简单的规则，例如树桩或小树。每轮加入一个，所以 G₂ 是第 2 轮的学习器。</translation>
    </message>
    <message>
        <source>A rule that asks one question, such as “is x ≤ 2.5?”, and predicts a class or a number for each answer.</source>
        <extracomment>terms</extracomment>
        <translation>只问一个问题（例如“x ≤ 2.5 吗？”）的规则，并对每种回答预测一个类别或数值。</translation>
    </message>
    <message>
        <source>A rule that asks one question after another. Its depth is the most questions that it asks of any point.</source>
        <extracomment>terms</extracomment>
        <translation>接连提问的规则。它的深度是对任何一个点最多问几个问题。</translation>
    </message>
    <message>
        <source>leaf</source>
        <extracomment>terms</extracomment>
        <translation>叶结点</translation>
    </message>
    <message>
        <source>An end of a tree. All the points that reach one leaf get the same prediction.</source>
        <extracomment>terms</extracomment>
        <translation>树的末端。到达同一个叶结点的点得到相同的预测。</translation>
    </message>
    <message>
        <source>cut</source>
        <extracomment>terms</extracomment>
        <translation>切分</translation>
    </message>
    <message>
        <source>The place where a stump or a tree divides a feature, such as at x = 2.5. It is also called a split, or a threshold.</source>
        <extracomment>terms</extracomment>
        <translation>树桩或树把一个特征分开的位置，例如 x = 2.5。也叫划分或阈值。</translation>
    </message>
    <message>
        <source>One pass of the algorithm, which fits one learner and adds it to the ensemble.</source>
        <extracomment>terms</extracomment>
        <translation>算法的一次迭代：拟合一个学习器，并把它加入集成模型。</translation>
    </message>
    <message>
        <source>How much a point counts when the next learner is fitted. A marker’s area shows it. D₂ means all the weights that round 2 works on.</source>
        <extracomment>terms</extracomment>
        <translation>拟合下一个学习器时一个点有多重要，由标记的面积表示。D₂ 指第 2 轮所用的全部权值。</translation>
    </message>
    <message>
        <source>The total weight of the points that a learner gets wrong. Three mistakes that weigh 1/10 each make an error of 0.3.</source>
        <extracomment>terms</extracomment>
        <translation>学习器分错的点的权值之和。三个误分类点各重 1/10，误差率就是 0.3。</translation>
    </message>
    <message>
        <source>vote</source>
        <extracomment>terms</extracomment>
        <translation>系数</translation>
    </message>
    <message>
        <source>How much a learner counts in the ensemble. The smaller its error, the larger its vote.</source>
        <extracomment>terms</extracomment>
        <translation>一个学习器在集成模型中有多大分量。误差率越小，系数越大。</translation>
    </message>
    <message>
        <source>The sum of the new weights. Each is divided by it, so that they add up to 1 again.</source>
        <extracomment>terms</extracomment>
        <translation>新权值之和。每个权值都除以它，使总和重新等于 1。</translation>
    </message>
    <message>
        <source>bound</source>
        <extracomment>terms</extracomment>
        <translation>上界</translation>
    </message>
    <message>
        <source>The product of every round’s Z. With two classes, the training error can never be above it.</source>
        <extracomment>terms</extracomment>
        <translation>各轮 Z 的乘积。有两个类别时，训练误差绝不会超过它。</translation>
    </message>
    <message>
        <source>The line where the ensemble changes from predicting one class to predicting another.</source>
        <extracomment>terms</extracomment>
        <translation>集成模型从预测一个类别变为预测另一个类别的分界线。</translation>
    </message>
    <message>
        <source>score</source>
        <extracomment>terms</extracomment>
        <translation>得分</translation>
    </message>
    <message>
        <source>The number f that the ensemble gives a point. The further it is from 0, the surer the ensemble is.</source>
        <extracomment>terms</extracomment>
        <translation>集成模型给一个点的数值 f。它离 0 越远，集成模型越有把握。</translation>
    </message>
    <message>
        <source>How far a point’s own class leads the best other class. It is below 0 for a mistake. The Margins page divides it by the sum of the votes.</source>
        <extracomment>terms</extracomment>
        <translation>一个点自身的类别比其他最好的类别领先多少。误分类点的间隔小于 0。“间隔”页把它除以系数之和。</translation>
    </message>
    <message>
        <source>rate</source>
        <extracomment>terms</extracomment>
        <translation>学习率</translation>
    </message>
    <message>
        <source>The learning rate, which scales what each round adds. At 0.1 a round does a tenth as much, so more rounds are needed.</source>
        <extracomment>terms</extracomment>
        <translation>它缩放每轮加入的量。取 0.1 时每轮只做十分之一，因此需要更多轮。</translation>
    </message>
    <message>
        <source>The most questions that a tree may ask of one point. A tree of depth 1 is a stump.</source>
        <extracomment>terms</extracomment>
        <translation>一棵树对一个点最多可以问几个问题。深度为 1 的树就是树桩。</translation>
    </message>
    <message>
        <source>training error</source>
        <extracomment>terms</extracomment>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>The share of the training points that the ensemble gets wrong.</source>
        <extracomment>terms</extracomment>
        <translation>集成模型分错的训练点所占的比例。</translation>
    </message>
    <message>
        <source>A point that is kept out of training, to see how the model does on points that are new to it. It is drawn hollow.</source>
        <extracomment>terms</extracomment>
        <translation>不参加训练的点，用来检验模型在新的点上表现如何。它画成空心。</translation>
    </message>
    <message>
        <source>test error</source>
        <extracomment>terms</extracomment>
        <translation>测试误差</translation>
    </message>
    <message>
        <source>The share of the test points that the ensemble gets wrong, or with numbers its mean squared error on them.</source>
        <extracomment>terms</extracomment>
        <translation>集成模型分错的测试点所占的比例；预测数值时则是在它们上的均方误差。</translation>
    </message>
    <message>
        <source>feature</source>
        <extracomment>terms</extracomment>
        <translation>特征</translation>
    </message>
    <message>
        <source>One thing that is known about every point, such as its age. In a formula, x stands for all of a point’s features.</source>
        <extracomment>terms</extracomment>
        <translation>每个点都已知的一项信息，例如年龄。公式中的 x 代表一个点的全部特征。</translation>
    </message>
    <message>
        <source>target</source>
        <extracomment>terms</extracomment>
        <translation>目标值</translation>
    </message>
    <message>
        <source>The right answer for a point: its class, as +1 or −1, or the number to be predicted.</source>
        <extracomment>terms</extracomment>
        <translation>一个点的正确答案：它的类别（+1 或 −1），或要预测的数值。</translation>
    </message>
    <message>
        <source>What is still missing at a point. With numbers it is the target less the prediction, so a target of 7 that is predicted as 5 leaves 2.</source>
        <extracomment>terms</extracomment>
        <translation>一个点上还差多少。预测数值时它是目标值减去预测值：目标值为 7 而预测为 5，残差就是 2。</translation>
    </message>
    <message>
        <source>A number that says how bad the predictions are, and that training tries to lower. The exponential loss grows ever faster for a mistake, and the logistic loss only steadily.</source>
        <extracomment>terms</extracomment>
        <translation>衡量预测有多差的数，训练设法降低它。对误分类点，指数损失增长得越来越快，而逻辑损失只是匀速增长。</translation>
    </message>
    <message>
        <source>A residual times itself. The mean squared error is its average over the points, and the total is its sum.</source>
        <extracomment>terms</extracomment>
        <translation>残差与自身的乘积。均方误差是它在各点上的平均，平方误差之和是它的总和。</translation>
    </message>
    <message>
        <source>step</source>
        <extracomment>terms</extracomment>
        <translation>步长</translation>
    </message>
    <message>
        <source>What a round adds to a point’s score, such as νh. The bars in |νh| mean its size without its sign, averaged over the points.</source>
        <extracomment>terms</extracomment>
        <translation>一轮给一个点的得分加上的量，例如 νh。|νh| 的竖线表示不计符号的大小，再对各点取平均。</translation>
    </message>
    <message>
        <source>probability</source>
        <extracomment>terms</extracomment>
        <translation>概率</translation>
    </message>
    <message>
        <source>How likely the model thinks a class is, from 0 to 1.</source>
        <extracomment>terms</extracomment>
        <translation>模型认为某个类别有多大可能，从 0 到 1。</translation>
    </message>
    <message>
        <source>A measure of how mixed the classes are on each side of a cut. It is 0 if each side has only one class. Entropy is another such measure.</source>
        <extracomment>terms</extracomment>
        <translation>衡量切分两侧类别有多混杂。每侧只有一个类别时它为 0。熵是另一种这样的度量。</translation>
    </message>
    <message>
        <source>slice</source>
        <extracomment>terms</extracomment>
        <translation>切片</translation>
    </message>
    <message>
        <source>The model on two features, with all the others held fixed. A point can lie on another colour and still be right.</source>
        <extracomment>terms</extracomment>
        <translation>其余特征保持固定时，模型在两个特征上的样子。一个点可能落在另一种颜色上却仍被分对。</translation>
    </message>
    <message>
        <source>sample</source>
        <extracomment>terms</extracomment>
        <translation>样本</translation>
    </message>
    <message>
        <source>The points that a round draws at random to fit its learner to. One point can be drawn twice, and another not at all.</source>
        <extracomment>terms</extracomment>
        <translation>一轮随机抽出、用来拟合学习器的点。一个点可能被抽中两次，另一个则一次也没有。</translation>
    </message>
    <message>
        <source>A point is out of the bag of a tree that did not draw it. Judging each point by only those trees estimates the test error.</source>
        <extracomment>terms</extracomment>
        <translation>没有被某棵树抽中的点在那棵树的袋外。每个点只用这些树来判断，可以估计测试误差。</translation>
    </message>
    <message>
        <source>A flipped point has been given a wrong class on purpose, to see what noise does. It is marked with a cross.</source>
        <extracomment>terms</extracomment>
        <translation>翻转的点被故意标上错误的类别，用来观察噪声的影响。它用叉号标出。</translation>
    </message>
    <message>
        <source>importance</source>
        <extracomment>terms</extracomment>
        <translation>重要性</translation>
    </message>
    <message>
        <source>A feature’s share of the credit for all the ensemble’s splits.</source>
        <extracomment>terms</extracomment>
        <translation>在集成模型所有划分的贡献中，一个特征所占的份额。</translation>
    </message>
    <message>
        <source>How much a split helps in XGBoost: the similarities of its two sides, less that of the node that it splits.</source>
        <extracomment>terms</extracomment>
        <translation>在 XGBoost 中一个划分有多大帮助：两侧的相似度之和，减去被划分结点的相似度。</translation>
    </message>
    <message>
        <source>similarity</source>
        <extracomment>terms</extracomment>
        <translation>相似度</translation>
    </message>
    <message>
        <source>G²/(H + λ) for a node in XGBoost. It is large when the node’s points all need moving in the same direction.</source>
        <extracomment>terms</extracomment>
        <translation>XGBoost 中一个结点的 G²/(H + λ)。结点中的点都需要朝同一方向移动时，它就大。</translation>
    </message>
    <message>
        <source>gradient</source>
        <extracomment>terms</extracomment>
        <translation>梯度</translation>
    </message>
    <message>
        <source>How fast the loss rises with a point’s score. G is its sum over the points of a node.</source>
        <extracomment>terms</extracomment>
        <translation>损失随一个点的得分上升得多快。G 是它在一个结点的各点上的总和。</translation>
    </message>
    <message>
        <source>How fast the gradient itself changes. It is 1 for squared loss. H is its sum over the points of a node.</source>
        <extracomment>terms</extracomment>
        <translation>梯度本身变化得多快。平方损失下它是 1。H 是它在一个结点的各点上的总和。</translation>
    </message>
    <message>
        <source>penalty on leaves</source>
        <extracomment>terms</extracomment>
        <translation>叶结点惩罚</translation>
    </message>
    <message>
        <source>In XGBoost it is added to H, and so shrinks each leaf’s value, most of all in a small leaf.</source>
        <extracomment>terms</extracomment>
        <translation>在 XGBoost 中它加在 H 上，从而缩小每个叶结点的值，叶结点越小缩得越多。</translation>
    </message>
    <message>
        <source>least gain</source>
        <extracomment>terms</extracomment>
        <translation>最小增益</translation>
    </message>
    <message>
        <source>In XGBoost, a split that gains less than this is pruned, which means that it is taken away.</source>
        <extracomment>terms</extracomment>
        <translation>在 XGBoost 中，增益小于它的划分会被剪掉。</translation>
    </message>
    <message>
        <source>largest miss</source>
        <extracomment>terms</extracomment>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>In AdaBoost.R2, the farthest that the round’s tree is from any point’s target.</source>
        <extracomment>terms</extracomment>
        <translation>在 AdaBoost.R2 中，本轮的树与任何一个点的目标值之间的最大距离。</translation>
    </message>
    <message>
        <source>odds</source>
        <extracomment>terms</extracomment>
        <translation>几率</translation>
    </message>
    <message>
        <source>In AdaBoost.R2 it is e/(1 − e). A weight is multiplied by a power of it.</source>
        <extracomment>terms</extracomment>
        <translation>在 AdaBoost.R2 中它是 e/(1 − e)。权值要乘以它的某次幂。</translation>
    </message>
    <message>
        <source>working response</source>
        <extracomment>terms</extracomment>
        <translation>工作响应</translation>
    </message>
    <message>
        <source>What LogitBoost fits its tree to: a point’s residual, divided by p(1 − p).</source>
        <extracomment>terms</extracomment>
        <translation>LogitBoost 的树所拟合的值：一个点的残差除以 p(1 − p)。</translation>
    </message>
    <message>
        <source>class weight</source>
        <extracomment>terms</extracomment>
        <translation>类别权值</translation>
    </message>
    <message>
        <source>The total weight that one class has in a leaf.</source>
        <extracomment>terms</extracomment>
        <translation>一个类别在一个叶结点中的权值之和。</translation>
    </message>
    <message>
        <source>leaf mean</source>
        <extracomment>terms</extracomment>
        <translation>叶结点均值</translation>
    </message>
    <message>
        <source>The mean, over the points in a leaf, of what the tree is fitted to.</source>
        <extracomment>terms</extracomment>
        <translation>树所拟合的值在一个叶结点的各点上的平均。</translation>
    </message>
    <message>
        <source>counts</source>
        <extracomment>terms</extracomment>
        <translation>个数</translation>
    </message>
    <message>
        <source>N is the number of training points, n the number in one leaf, and K the number of classes.</source>
        <extracomment>terms</extracomment>
        <translation>N 是训练点的个数，n 是一个叶结点中的点数，K 是类别数。</translation>
    </message>
    <message>
        <source>indices</source>
        <extracomment>terms</extracomment>
        <translation>下标</translation>
    </message>
    <message>
        <source>In a formula i numbers the points, k the classes, and j the rounds or the classes that a sum goes over.</source>
        <extracomment>terms</extracomment>
        <translation>公式中 i 是点的编号，k 是类别的编号，j 是求和所遍历的轮或类别的编号。</translation>
    </message>
    <message>
        <source>sum sign</source>
        <extracomment>terms</extracomment>
        <translation>求和号</translation>
    </message>
    <message>
        <source>Add up what follows, once for each point or round that is named under the sign.</source>
        <extracomment>terms</extracomment>
        <translation>把后面的式子加起来，求和号下方指明的每个点或每一轮各加一次。</translation>
    </message>
    <message>
        <source>ensemble’s mistake</source>
        <extracomment>picture</extracomment>
        <translation>集成模型的误分类点</translation>
    </message>
    <message>
        <source>sign of f, which is infinite</source>
        <extracomment>scores</extracomment>
        <translation>f 的符号（f 为无穷大）</translation>
    </message>
    <message>
        <source>test error {}</source>
        <extracomment>comparison | decimal(test)</extracomment>
        <translation>测试误差 {}</translation>
    </message>
    <message>
        <source>a slice</source>
        <extracomment>features</extracomment>
        <translation>切片</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <extracomment>help</extracomment>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>What each word and symbol means</source>
        <extracomment>help</extracomment>
        <translation>每个术语和符号的含义</translation>
    </message>
    <message>
        <source>The title and the key over the canvas say what it shows. A marker’s area is the point’s weight. &lt;b&gt;D&lt;/b&gt; splits the canvas into this round’s learner, on the weights that it saw, and the ensemble so far. The tabs beside the canvas show the working. Rest the mouse on any word or symbol to see what it means.</source>
        <extracomment>help</extracomment>
        <translation>画布上方的标题和图例说明它显示的内容。标记的面积就是点的权值。按 &lt;b&gt;D&lt;/b&gt; 把画布分成两半：本轮的学习器及它所见的权值，和到目前为止的集成模型。画布旁的标签页给出计算过程。把鼠标停在任何术语或符号上，可以看到它的含义。</translation>
    </message>
    <message>
        <source>Ro&amp;unds</source>
        <extracomment>view</extracomment>
        <translation>各轮(&amp;U)</translation>
    </message>
    <message>
        <source>deeper shade: surer</source>
        <extracomment>key</extracomment>
        <translation>颜色越深越有把握</translation>
    </message>
    <message>
        <source>The most questions that a tree asks of a point, or as many as make its leaves pure</source>
        <extracomment>setting_fields</extracomment>
        <translation>一棵树对一个点最多提几个问题，或一直问到叶结点变纯</translation>
    </message>
    <message>
        <source>Split by</source>
        <extracomment>setting_fields</extracomment>
        <translation>切分准则</translation>
    </message>
    <message>
        <source>criterion</source>
        <extracomment>setting_fields</extracomment>
        <translation>划分准则</translation>
    </message>
    <message>
        <source>How the best split is chosen</source>
        <extracomment>setting_fields</extracomment>
        <translation>如何选择最优切分</translation>
    </message>
    <message>
        <source>Least leaf</source>
        <extracomment>setting_fields</extracomment>
        <translation>叶最少点数</translation>
    </message>
    <message>
        <source>least leaf</source>
        <extracomment>setting_fields</extracomment>
        <translation>叶最少点数</translation>
    </message>
    <message>
        <source>The fewest points that each side of a split may have</source>
        <extracomment>setting_fields</extracomment>
        <translation>划分的每一侧至少要有的点数</translation>
    </message>
    <message>
        <source>Features a split</source>
        <extracomment>setting_fields</extracomment>
        <translation>每次划分的特征数</translation>
    </message>
    <message>
        <source>How many features each node of a forest is offered</source>
        <extracomment>setting_fields</extracomment>
        <translation>森林中每个结点可选的特征个数</translation>
    </message>
    <message>
        <source>Pick</source>
        <extracomment>setting_fields</extracomment>
        <translation>选取</translation>
    </message>
    <message>
        <source>way to pick</source>
        <extracomment>setting_fields</extracomment>
        <translation>选取方式</translation>
    </message>
    <message>
        <source>Which of the given rules a round takes</source>
        <extracomment>setting_fields</extracomment>
        <translation>每一轮取哪一条给定规则</translation>
    </message>
    <message>
        <source>Resample</source>
        <extracomment>setting_fields</extracomment>
        <translation>重采样</translation>
    </message>
    <message>
        <source>resampling</source>
        <extracomment>setting_fields</extracomment>
        <translation>重采样</translation>
    </message>
    <message>
        <source>Fit each learner to points that are drawn by their weights</source>
        <extracomment>setting_fields</extracomment>
        <translation>让每个学习器拟合按权值抽取的点</translation>
    </message>
    <message>
        <source>Subsample</source>
        <extracomment>setting_fields</extracomment>
        <translation>子采样</translation>
    </message>
    <message>
        <source>subsample</source>
        <extracomment>setting_fields</extracomment>
        <translation>子采样比例</translation>
    </message>
    <message>
        <source>The share of the points that each tree is fitted to</source>
        <extracomment>setting_fields</extracomment>
        <translation>每棵树所拟合的点的比例</translation>
    </message>
    <message>
        <source>Start f₀</source>
        <extracomment>setting_fields</extracomment>
        <translation>初值 f₀</translation>
    </message>
    <message>
        <source>start</source>
        <extracomment>setting_fields</extracomment>
        <translation>初值</translation>
    </message>
    <message>
        <source>The score before round 1. For two classes, it is the log odds.</source>
        <extracomment>setting_fields</extracomment>
        <translation>第 1 轮之前的得分。对两个类别，它是对数几率。</translation>
    </message>
    <message>
        <source>λ</source>
        <extracomment>setting_fields</extracomment>
        <translation>λ</translation>
    </message>
    <message>
        <source>Added to each node’s H, which shrinks the values of small leaves</source>
        <extracomment>setting_fields</extracomment>
        <translation>加到每个结点的 H 上，使小叶结点的值收缩</translation>
    </message>
    <message>
        <source>γ</source>
        <extracomment>setting_fields</extracomment>
        <translation>γ</translation>
    </message>
    <message>
        <source>A split with less gain than this is pruned</source>
        <extracomment>setting_fields</extracomment>
        <translation>增益小于此值的划分会被剪掉</translation>
    </message>
    <message>
        <source>Least child weight</source>
        <extracomment>setting_fields</extracomment>
        <translation>最小子结点权重</translation>
    </message>
    <message>
        <source>least child weight</source>
        <extracomment>setting_fields</extracomment>
        <translation>最小子结点权重</translation>
    </message>
    <message>
        <source>The least H that each side of a split must have</source>
        <extracomment>setting_fields</extracomment>
        <translation>划分的每一侧至少要有的 H</translation>
    </message>
    <message>
        <source>best</source>
        <extracomment>setting_fields</extracomment>
        <translation>最优</translation>
    </message>
    <message>
        <source>{} does not take the learner “{}”.</source>
        <extracomment>settings</extracomment>
        <translation>{} 不能使用学习器“{}”。</translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>snapshot</extracomment>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Bagging against boosting</source>
        <extracomment>lesson bagging</extracomment>
        <translation>Bagging 与提升</translation>
    </message>
    <message>
        <source>One lowers variance, and the other bias</source>
        <extracomment>lesson bagging</extracomment>
        <translation>一个降低方差，一个降低偏差</translation>
    </message>
    <message>
        <source>A deep tree has high variance</source>
        <extracomment>lesson bagging</extracomment>
        <translation>深的树方差大</translation>
    </message>
    <message>
        <source>Each tree is grown until pure, on its own random draw of the same points. All three find the ring, but they disagree about its edge. That disagreement is variance.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>每棵树都在同一批点的各自随机样本上生长至纯。三棵树都找到了圆环，但对它的边缘看法不一。这种分歧就是方差。</translation>
    </message>
    <message>
        <source>Yes: the test error falls from 0.189 to 0.139. Each tree’s accidents are its own, so the other trees outvote many of them.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>会：测试误差从 0.189 降到 0.139。每棵树的偶然错误各不相同，所以其中许多被其他的树否决了。</translation>
    </message>
    <message>
        <source>Will an ensemble of 100 such trees beat one tree that is grown on all the points?</source>
        <extracomment>lesson bagging</extracomment>
        <translation>100 棵这样的树组成的集成模型，会胜过在全部点上生长的一棵树吗？</translation>
    </message>
    <message>
        <source>No</source>
        <extracomment>lesson bagging</extracomment>
        <translation>不会</translation>
    </message>
    <message>
        <source>A stump has high bias</source>
        <extracomment>lesson bagging</extracomment>
        <translation>树桩偏差大</translation>
    </message>
    <message>
        <source>A stump is too simple to draw a ring, whichever points it sees. That is bias. Its test error is 0.383.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>无论看到哪些点，树桩都简单得画不出圆环。这就是偏差。它的测试误差是 0.383。</translation>
    </message>
    <message>
        <source>No: the test error is 0.386. The stumps are wrong in much the same way, so the ensemble is wrong too. Bagging lowers variance, and leaves bias alone.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>不会：测试误差是 0.386。这些树桩错得大同小异，所以集成模型也是错的。Bagging 降低方差，却不改变偏差。</translation>
    </message>
    <message>
        <source>Will bagging 100 stumps mend that?</source>
        <extracomment>lesson bagging</extracomment>
        <translation>对 100 个树桩做 Bagging 能解决吗？</translation>
    </message>
    <message>
        <source>Boosting the same stumps</source>
        <extracomment>lesson bagging</extracomment>
        <translation>提升同样的树桩</translation>
    </message>
    <message>
        <source>AdaBoost’s stumps are not independent. Each is fitted to what the earlier ones got wrong.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>AdaBoost 的树桩不是相互独立的。每一个都针对之前的错误来拟合。</translation>
    </message>
    <message>
        <source>Yes, with a test error of 0.114. Each stump adds a side that the others lack, so boosting lowers bias. That is why we bag deep trees, and boost shallow ones.</source>
        <extracomment>lesson bagging</extracomment>
        <translation>能，测试误差是 0.114。每个树桩都补上其他树桩缺少的一条边，所以提升降低偏差。因此我们对深的树做 Bagging，对浅的树做提升。</translation>
    </message>
    <message>
        <source>Will 100 boosted stumps find the ring?</source>
        <extracomment>lesson bagging</extracomment>
        <translation>提升 100 个树桩能找到圆环吗？</translation>
    </message>
    <message>
        <source>The grey curve is the product of the normalisers Z. It equals the mean exponential loss, which counts every mistake as at least 1, so the training error can never be above it.</source>
        <extracomment>lesson bound</extracomment>
        <translation>灰色曲线是各轮规范化因子 Z 的乘积。它等于平均指数损失，而每个误分类点的损失至少为 1，所以训练误差不可能超过它。</translation>
    </message>
    <message>
        <source>Each Z is 2√(e(1 − e)), which is below 1 whenever the stump beats a guess. The error rose again in round 6, but the bound has fallen in every round, from 0.7141 to 0.2097.</source>
        <extracomment>lesson bound</extracomment>
        <translation>每个 Z 都等于 2√(e(1 − e))，只要树桩优于随机猜测，它就小于 1。训练误差在第 6 轮又上升了，但上界每轮都在下降，从 0.7141 降到 0.2097。</translation>
    </message>
    <message>
        <source>Can this bound go up?</source>
        <extracomment>lesson bound</extracomment>
        <translation>这个上界会上升吗？</translation>
    </message>
    <message>
        <source>With 20 points, the least training error above 0 is 1/20. There is no mistake now, but nothing yet forbids one.</source>
        <extracomment>lesson bound</extracomment>
        <translation>只有 20 个点时，大于 0 的训练误差至少是 1/20。现在没有误分类点，但还不能保证以后也没有。</translation>
    </message>
    <message>
        <source>Never. In round 24 the bound reaches 0.0451, which leaves no room for even one mistake, and it goes on falling.</source>
        <extracomment>lesson bound</extracomment>
        <translation>绝不会。第 24 轮上界降到 0.0451，连一个误分类点也容不下了，而且它还在继续下降。</translation>
    </message>
    <message>
        <source>Once the bound is below 1/20, can a mistake come back?</source>
        <extracomment>lesson bound</extracomment>
        <translation>上界低于 1/20 之后，还会再出现误分类点吗？</translation>
    </message>
    <message>
        <source>Example 8.1 by hand</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>手算例 8.1</translation>
    </message>
    <message>
        <source>Three rounds of Li Hang’s example, in exact fractions</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>用精确分数算出李航书中例题的三轮</translation>
    </message>
    <message>
        <source>Choose a stump</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>选择弱分类器</translation>
    </message>
    <message>
        <source>The cut at 2.5 gets the points at 6, 7 and 8 wrong, so its error is 3/10. The cut at 8.5 does just as well, and the lower threshold wins the tie.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>在 2.5 处切分会把 6、7、8 处的点分错，分类误差率为 3/10。在 8.5 处切分同样好，并列时取较小的阈值。</translation>
    </message>
    <message>
        <source>What is the least error that a stump can have?</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>树桩的分类误差率最小是多少？</translation>
    </message>
    <message>
        <source>Give it a vote</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>计算系数</translation>
    </message>
    <message>
        <source>A stump’s vote is α = ½ ln((1 − e)/e). A stump that only guesses has e = 1/2 and gets no say, and the smaller the error, the larger the vote.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>弱分类器的系数是 α = ½ ln((1 − e)/e)。随机猜测的 e = 1/2，没有表决权；分类误差率越小，系数越大。</translation>
    </message>
    <message>
        <source>α = ½ ln(7/3) = 0.4236. Without the ½ you would get 0.8473, which is what SAMME uses.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>α = ½ ln(7/3) = 0.4236。漏掉 ½ 会得到 0.8473，那是 SAMME 所用的值。</translation>
    </message>
    <message>
        <source>What is α when e = 3/10?</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>e = 3/10 时 α 是多少？</translation>
    </message>
    <message>
        <source>Reweight the points</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>更新权值分布</translation>
    </message>
    <message>
        <source>Each mistake’s weight is multiplied by exp(α), and every other by exp(−α). Then all are divided by their sum, the normaliser Z. Afterwards the mistakes always hold exactly half the weight.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>误分类点的权值乘以 exp(α)，其余的乘以 exp(−α)，再都除以它们的和，即规范化因子 Z。更新之后，误分类点总是恰好占一半权值。</translation>
    </message>
    <message>
        <source>Three mistakes share one half, so each weighs 1/6. The other seven share the other half, at 1/14 each.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>三个误分类点平分一半权值，各为 1/6。其余七个点平分另一半，各为 1/14。</translation>
    </message>
    <message>
        <source>What will each of the three mistakes weigh?</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>三个误分类点的权值将各是多少？</translation>
    </message>
    <message>
        <source>The second round</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>第二轮</translation>
    </message>
    <message>
        <source>The next stump is fitted to the new weights. Repeating the first would now have error 1/2, so it has to do something else: it must get the heavy points right.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>下一个树桩在新的权值分布上学习。如果重复第一个，分类误差率将是 1/2，所以它必须另找出路：把权值大的点分对。</translation>
    </message>
    <message>
        <source>Where will it cut?</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>它会在哪里切分？</translation>
    </message>
    <message>
        <source>Now the points at 3, 4 and 5 are the heaviest. The third stump will cut at 5.5, and get four light points wrong.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>现在 3、4、5 处的点权值最大。第三个树桩将在 5.5 处切分，并分错四个权值小的点。</translation>
    </message>
    <message>
        <source>How many points will the three stumps together get wrong?</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>三个树桩合起来会分错几个点？</translation>
    </message>
    <message>
        <source>From AdaBoost to gradient boosting</source>
        <extracomment>lesson gradient</extracomment>
        <translation>从 AdaBoost 到梯度提升</translation>
    </message>
    <message>
        <source>Keep the adding of trees, and change the loss</source>
        <extracomment>lesson gradient</extracomment>
        <translation>仍然逐棵加树，只是换一种损失</translation>
    </message>
    <message>
        <source>AdaBoost lowers a loss</source>
        <extracomment>lesson gradient</extracomment>
        <translation>AdaBoost 在降低损失</translation>
    </message>
    <message>
        <source>A point’s weight is in proportion to exp(−y·f(x)), which is also how steeply its exponential loss falls. So AdaBoost fits each stump to where the loss is steepest. The same idea works for any loss that has a slope.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>点的权值正比于 exp(−y·f(x))，这也正是它的指数损失下降的陡峭程度。所以 AdaBoost 让每个树桩去拟合损失最陡的地方。同样的想法适用于任何有斜率的损失。</translation>
    </message>
    <message>
        <source>With squared loss, fit the residuals</source>
        <extracomment>lesson gradient</extracomment>
        <translation>平方损失：拟合残差</translation>
    </message>
    <message>
        <source>To predict numbers, take the squared loss. Its slope at a point is in proportion to the residual y − f(x), so the next tree is fitted to the residuals.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>要预测数值，就用平方损失。它在一个点上的斜率正比于残差 y − f(x)，所以下一棵树拟合的是残差。</translation>
    </message>
    <message>
        <source>The mean, 7.307. The red sticks are the residuals that it leaves, and no other constant leaves less squared error.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>平均值 7.307。红色竖线是它留下的残差，其他任何常数留下的平方误差都不会更小。</translation>
    </message>
    <message>
        <source>Which constant is the best start for f?</source>
        <extracomment>lesson gradient</extracomment>
        <translation>f 从哪个常数开始最好？</translation>
    </message>
    <message>
        <source>Zero</source>
        <extracomment>lesson gradient</extracomment>
        <translation>零</translation>
    </message>
    <message>
        <source>The mean</source>
        <extracomment>lesson gradient</extracomment>
        <translation>平均值</translation>
    </message>
    <message>
        <source>The median</source>
        <extracomment>lesson gradient</extracomment>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Each tree mends what is left</source>
        <extracomment>lesson gradient</extracomment>
        <translation>每棵树修补剩下的部分</translation>
    </message>
    <message>
        <source>At 3.5, and the error falls to 0.0801. Cutting at 6.5 again would do nothing, because the residuals on each side of it now average 0.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>在 3.5 处，误差降到 0.0801。再在 6.5 处切分毫无作用，因为它两侧残差的平均值现在都是 0。</translation>
    </message>
    <message>
        <source>Where will the next stump cut?</source>
        <extracomment>lesson gradient</extracomment>
        <translation>下一个树桩会在哪里切分？</translation>
    </message>
    <message>
        <source>Back to classes</source>
        <extracomment>lesson gradient</extracomment>
        <translation>回到分类</translation>
    </message>
    <message>
        <source>With the log loss, the residual is a point’s label less its probability. That is never larger than 1, so a wrong label cannot take over as it does in AdaBoost. After 50 rounds every point here is right.</source>
        <extracomment>lesson gradient</extracomment>
        <translation>使用对数损失时，残差是类标记减去其概率。它不会超过 1，所以错误的类标记不会像在 AdaBoost 中那样主导训练。50 轮之后，这里的点全部分对了。</translation>
    </message>
    <message>
        <source>Margins grow after the error is 0</source>
        <extracomment>lesson margins</extracomment>
        <translation>误差降到 0 之后，间隔仍在增大</translation>
    </message>
    <message>
        <source>Why it can pay to go on boosting</source>
        <extracomment>lesson margins</extracomment>
        <translation>为什么继续提升仍有好处</translation>
    </message>
    <message>
        <source>Nothing left to get right</source>
        <extracomment>lesson margins</extracomment>
        <translation>已经没有分错的点</translation>
    </message>
    <message>
        <source>Right, but only just</source>
        <extracomment>lesson margins</extracomment>
        <translation>分对了，但很勉强</translation>
    </message>
    <message>
        <source>A point’s margin is the share of the total vote by which its own class wins. Every margin is positive now, but the least is only 0.0394, so that point lies almost on the boundary.</source>
        <extracomment>lesson margins</extracomment>
        <translation>点的间隔是它所属的类领先的票数占总票数的比例。现在间隔都为正，但最小的只有 0.0394，那个点几乎就在边界上。</translation>
    </message>
    <message>
        <source>It has grown to 0.1374, while the training error stayed at 0. The points with the smallest margins are the heaviest, so each new stump works for them.</source>
        <extracomment>lesson margins</extracomment>
        <translation>它增大到 0.1374，而训练误差一直是 0。间隔最小的点权值最大，所以每个新树桩都在为它们出力。</translation>
    </message>
    <message>
        <source>What will the least margin have done by round 400?</source>
        <extracomment>lesson margins</extracomment>
        <translation>到第 400 轮，最小间隔会怎样？</translation>
    </message>
    <message>
        <source>Shrunk</source>
        <extracomment>lesson margins</extracomment>
        <translation>减小</translation>
    </message>
    <message>
        <source>Stayed</source>
        <extracomment>lesson margins</extracomment>
        <translation>不变</translation>
    </message>
    <message>
        <source>Grown</source>
        <extracomment>lesson margins</extracomment>
        <translation>增大</translation>
    </message>
    <message>
        <source>At round 14 the test error is 0.08. A model with 400 stumps is far larger, and we expect a larger model to overfit.</source>
        <extracomment>lesson margins</extracomment>
        <translation>第 14 轮的测试误差是 0.08。有 400 个树桩的模型要大得多，而我们通常认为大模型会过拟合。</translation>
    </message>
    <message>
        <source>Will the test error be higher at round 400?</source>
        <extracomment>lesson margins</extracomment>
        <translation>第 400 轮的测试误差会更高吗？</translation>
    </message>
    <message>
        <source>Label noise and overfitting</source>
        <extracomment>lesson noise</extracomment>
        <translation>类标记噪声与过拟合</translation>
    </message>
    <message>
        <source>Wrong labels soak up the weight, and the ensemble learns them</source>
        <extracomment>lesson noise</extracomment>
        <translation>错误的类标记吸走权值，并被集成模型学了进去</translation>
    </message>
    <message>
        <source>Clean labels</source>
        <extracomment>lesson noise</extracomment>
        <translation>干净的类标记</translation>
    </message>
    <message>
        <source>Two moons, with the hollow half kept for testing. After 300 rounds with trees of depth 2, the test error is 0.01.</source>
        <extracomment>lesson noise</extracomment>
        <translation>两个月牙形，空心的一半留作测试。用深度为 2 的树训练 300 轮后，测试误差为 0.01。</translation>
    </message>
    <message>
        <source>These are the same points, but 15% of the training labels have been flipped, and are marked ×. AdaBoost cannot tell a wrong label from a hard point.</source>
        <extracomment>lesson noise</extracomment>
        <translation>样本点不变，但 15% 的训练标记被翻转了，用 × 标出。AdaBoost 分不清错误的标记和难分的点。</translation>
    </message>
    <message>
        <source>They hold 31%, twice their share. A sensible tree gets most flipped points wrong, and the mistakes always end a round with half the weight. The next trees will chase them.</source>
        <extracomment>lesson noise</extracomment>
        <translation>它们占了 31%，是其数量占比的两倍。合理的树会把多数翻转的点分错，而每轮结束时误分类点总是占一半的权值。后面的树会去追逐它们。</translation>
    </message>
    <message>
        <source>One tree is too simple for these moons, and its test error is 0.145. The next ones mend its mistakes, though some of those are only wrong labels.</source>
        <extracomment>lesson noise</extracomment>
        <translation>一棵树对这两个月牙来说太简单，测试误差为 0.145。后面的树会纠正它的错误，尽管其中有些只是标记错了。</translation>
    </message>
    <message>
        <source>What will the test error do over 20 rounds?</source>
        <extracomment>lesson noise</extracomment>
        <translation>在 20 轮之内，测试误差会怎样变化？</translation>
    </message>
    <message>
        <source>The learning rate ν scales every vote. Both runs begin with the same stump: at rate 1, in brown, its α is 0.3654, and at rate 0.5 it is 0.1827.</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率 ν 缩放每个系数。两次运行的第一个树桩相同：棕色的学习率为 1，α 是 0.3654；学习率为 0.5 时是 0.1827。</translation>
    </message>
    <message>
        <source>Some labels go wrong</source>
        <extracomment>lesson noise</extracomment>
        <translation>有些类标记错了</translation>
    </message>
    <message>
        <source>A given rule never holds at a gap, so “{}” cannot be one.</source>
        <extracomment>given_rules | shortened(text)</extracomment>
        <translation>给定规则在缺失值处一律不成立，所以“{}”不能作为规则。</translation>
    </message>
    <message>
        <source>{} is missing</source>
        <extracomment>rules | name</extracomment>
        <translation>{} 缺失</translation>
    </message>
    <message>
        <source>{} or gap</source>
        <extracomment>rules | question</extracomment>
        <translation>{} 或缺失</translation>
    </message>
    <message>
        <source>No training point lacks this number, so gaps go to the heavier side.</source>
        <extracomment>candidates</extracomment>
        <translation>训练点都不缺这个数值，所以缺失值归入权值较大的一侧。</translation>
    </message>
    <message>
        <source>The least leaf stops splits here. Each side needs {:,} points.</source>
        <extracomment>setbacks | snapshot.document.settings.min_leaf</extracomment>
        <translation>叶最少点数使这里无法划分。每一侧需要 {:,} 个点。</translation>
    </message>
    <message>
        <source>Allow leaves of one point</source>
        <extracomment>setbacks</extracomment>
        <translation>允许只有一个点的叶</translation>
    </message>
    <message>
        <source>Z makes the new weights sum to 1.</source>
        <extracomment>sheet</extracomment>
        <translation>Z 使新的权值之和为 1。</translation>
    </message>
    <message>
        <source>The model needs {}, but the columns of {} are {}. Rename them, or for “predict” choose with --features.</source>
        <extracomment>matching | listed([shortened(name) for name in (needed if len(needed) &lt;= 2 else lacking)]) | table.name | table.titles()</extracomment>
        <translation>模型需要 {}，但 {} 的列是 {}。请改列名；对于“predict”也可用 --features 选择。</translation>
    </message>
    <message>
        <source>Some levels of {} are spelt nearly alike, and are kept apart.</source>
        <extracomment>points</extracomment>
        <translation>{} 的某些取值写法几乎相同，已分别处理。</translation>
    </message>
    <message>
        <source>Kept {} with a missing number in {}.</source>
        <extracomment>points | count | columns</extracomment>
        <translation>保留了 {}，它们缺少 {} 的数值。</translation>
    </message>
    <message>
        <source>Lesson {}: {}</source>
        <extracomment>teach | SHIPPED_LESSONS.index(name) + 1 | tr(_HEADINGS[name][0])</extracomment>
        <translation>第 {} 课：{}</translation>
    </message>
    <message>
        <source>Split the &amp;canvas</source>
        <extracomment>view</extracomment>
        <translation>分屏显示(&amp;C)</translation>
    </message>
    <message>
        <source>Weights before an&amp;d after</source>
        <extracomment>view</extracomment>
        <translation>更新前后的权值(&amp;D)</translation>
    </message>
    <message>
        <source>mistakes, reweighted {}</source>
        <extracomment>why_alpha | decimal(share)</extracomment>
        <translation>误分类点的新权值 {}</translation>
    </message>
    <message>
        <source>Its error is above 1/2, so α is negative: the ensemble counts the opposite prediction.</source>
        <extracomment>discrete</extracomment>
        <translation>它的误差率高于 1/2，所以 α 为负：集成模型把它的预测反过来计。</translation>
    </message>
    <message>
        <source>A point whose predicted class is not its own. The rings mark the ensemble’s.</source>
        <extracomment>terms</extracomment>
        <translation>预测类别与自身类别不同的点。红圈标出的是集成模型的误分类点。</translation>
    </message>
    <message>
        <source>Of equal stumps take the first feature, then the lowest threshold, and a constant rule last.</source>
        <extracomment>sheet</extracomment>
        <translation>误差率相同的树桩中，先取第一个特征，再取最小的阈值，常数规则排在最后。</translation>
    </message>
    <message>
        <source>The only weak classifiers, in order. Each predicts the second class, +1, if it holds.</source>
        <extracomment>settings</extracomment>
        <translation>按顺序列出全部弱分类器。每条规则在成立时预测第二个类别，即 +1。</translation>
    </message>
    <message>
        <source>Page Down steps, F4 has settings, Alt+T lessons, F6 edits, and Esc leaves.</source>
        <extracomment>presenting</extracomment>
        <translation>Page Down 单步，F4 显示设置，Alt+T 打开课程，F6 允许编辑，Esc 退出。</translation>
    </message>
    <message>
        <source>number of features for a split</source>
        <extracomment>setting_fields</extracomment>
        <translation>每次划分的特征数</translation>
    </message>
    <message>
        <source>Ten points lie on a line, and each starts with weight 1/10. A stump cuts the line once and predicts one class on each side. Its error is the total weight of the points that it gets wrong.</source>
        <extracomment>lesson by_hand</extracomment>
        <translation>十个点排在一条直线上，每个点的初始权值是 1/10。树桩把直线切一刀，在每一侧预测一个类别。它的分类误差率是被它分错的点的权值之和。</translation>
    </message>
    <message>
        <source>How much of the weight will they hold after one round?</source>
        <extracomment>lesson noise</extracomment>
        <translation>一轮之后，它们会占多少权值？</translation>
    </message>
    <message>
        <source>It falls to 0.015. The ensemble has found the moons, and still outvotes most of the flipped points.</source>
        <extracomment>lesson noise</extracomment>
        <translation>它降到 0.015。集成模型已经找到了两个月牙，而且仍能否决大多数翻转的点。</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>lesson noise</extracomment>
        <translation>下降</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>lesson noise</extracomment>
        <translation>不变</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>lesson noise</extracomment>
        <translation>上升</translation>
    </message>
    <message>
        <source>The training error is still 0.14, nearly all of it on flipped points. By round 300 the ensemble will fit almost every label, right or wrong.</source>
        <extracomment>lesson noise</extracomment>
        <translation>训练误差仍有 0.14，几乎都在翻转的点上。到第 300 轮，集成模型会拟合几乎每一个标记，不论对错。</translation>
    </message>
    <message>
        <source>It rises to 0.12, because the boundary now reaches out to the flipped points. That is overfitting. With noisy labels, hold points out and stop where their error is lowest.</source>
        <extracomment>lesson noise</extracomment>
        <translation>升到了 0.12，因为边界现在伸向了翻转的点。这就是过拟合。标记有噪声时，应留出测试点，并在其误差最低处停止。</translation>
    </message>
    <message>
        <source>What will the test error do now?</source>
        <extracomment>lesson noise</extracomment>
        <translation>这次测试误差会怎样变化？</translation>
    </message>
    <message>
        <source>Learning rate against rounds</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率与轮数</translation>
    </message>
    <message>
        <source>Smaller steps need more rounds, and can end up better</source>
        <extracomment>lesson rate</extracomment>
        <translation>步子越小，需要的轮数越多，结果却可能更好</translation>
    </message>
    <message>
        <source>Half the vote</source>
        <extracomment>lesson rate</extracomment>
        <translation>系数减半</translation>
    </message>
    <message>
        <source>Rate 1 does, in round 82, and rate 0.5 in round 262. A smaller vote also changes the weights less, so each round achieves less.</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率为 1 的在第 82 轮做到，学习率为 0.5 的要到第 262 轮。系数小了，权值的变化也小，所以每轮的进展更少。</translation>
    </message>
    <message>
        <source>Which run first gets every point right?</source>
        <extracomment>lesson rate</extracomment>
        <translation>哪一次运行先把所有点分对？</translation>
    </message>
    <message>
        <source>Rate 1</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率 1</translation>
    </message>
    <message>
        <source>Rate 0.5</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率 0.5</translation>
    </message>
    <message>
        <source>Twice the vote</source>
        <extracomment>lesson rate</extracomment>
        <translation>系数加倍</translation>
    </message>
    <message>
        <source>Twice the best α overshoots to where Z is 1 again, so the bound never falls. Beyond rate 2 it would rise.</source>
        <extracomment>lesson rate</extracomment>
        <translation>最优 α 的两倍越过了最低点，正好落在 Z 又等于 1 的地方，所以上界永远不降。学习率超过 2 时它还会上升。</translation>
    </message>
    <message>
        <source>What does rate 2 do to the bound on the error?</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率为 2 时，误差的上界会怎样？</translation>
    </message>
    <message>
        <source>Lowers it faster</source>
        <extracomment>lesson rate</extracomment>
        <translation>降得更快</translation>
    </message>
    <message>
        <source>Leaves it at 1</source>
        <extracomment>lesson rate</extracomment>
        <translation>停在 1</translation>
    </message>
    <message>
        <source>Rate 0.1, with 0.1327 against 0.1748. It also beats the best round of rate 1. Many small steps fit less of the noise, and the price is more rounds.</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率 0.1：0.1327 对 0.1748。它也好于学习率 1 最好的那一轮。许多小步拟合进去的噪声更少，代价是轮数更多。</translation>
    </message>
    <message>
        <source>Which has the lower test error after 200 rounds?</source>
        <extracomment>lesson rate</extracomment>
        <translation>200 轮之后，哪个的测试误差更低？</translation>
    </message>
    <message>
        <source>Rate 0.1</source>
        <extracomment>lesson rate</extracomment>
        <translation>学习率 0.1</translation>
    </message>
    <message>
        <source>SAMME against SAMME.R</source>
        <extracomment>lesson samme</extracomment>
        <translation>SAMME 与 SAMME.R</translation>
    </message>
    <message>
        <source>One vote for a tree, or one for each of its leaves</source>
        <extracomment>lesson samme</extracomment>
        <translation>整棵树一个系数，还是每个叶结点各有投票值</translation>
    </message>
    <message>
        <source>Three classes</source>
        <extracomment>lesson samme</extracomment>
        <translation>三个类</translation>
    </message>
    <message>
        <source>With three classes a stump can name only two of them. This one has error 0.5567, so it is wrong more often than right.</source>
        <extracomment>lesson samme</extracomment>
        <translation>有三个类时，一个树桩只能判出其中两个。这个树桩的分类误差率是 0.5567，分错的比分对的还多。</translation>
    </message>
    <message>
        <source>Yes: α = 0.4655. A guess among three classes has error 2/3, and SAMME adds ln(K − 1) to α so that anything better than a guess counts.</source>
        <extracomment>lesson samme</extracomment>
        <translation>会：α = 0.4655。在三个类中随机猜测的误差率是 2/3，SAMME 给 α 加上 ln(K − 1)，使一切优于随机猜测的弱分类器都有表决权。</translation>
    </message>
    <message>
        <source>Does it still earn a positive vote?</source>
        <extracomment>lesson samme</extracomment>
        <translation>它还会得到正的系数吗？</translation>
    </message>
    <message>
        <source>A vote for each leaf</source>
        <extracomment>lesson samme</extracomment>
        <translation>每个叶结点各有投票值</translation>
    </message>
    <message>
        <source>SAMME</source>
        <extracomment>lesson samme</extracomment>
        <translation>SAMME</translation>
    </message>
    <message>
        <source>SAMME.R</source>
        <extracomment>lesson samme</extracomment>
        <translation>SAMME.R</translation>
    </message>
    <message>
        <source>A leaf that lacks a class votes against it almost infinitely. Go back to stumps, whose two leaves must serve three classes.</source>
        <extracomment>lesson samme</extracomment>
        <translation>不含某个类的叶结点会以近乎无穷大的票数反对它。现在换回树桩，两个叶结点要应付三个类。</translation>
    </message>
    <message>
        <source>A real table: breast cancer</source>
        <extracomment>lesson table</extracomment>
        <translation>真实的表格：乳腺癌</translation>
    </message>
    <message>
        <source>What boosting gains from thirty features</source>
        <extracomment>lesson table</extracomment>
        <translation>三十个特征给提升方法带来什么</translation>
    </message>
    <message>
        <source>Two columns</source>
        <extracomment>lesson table</extracomment>
        <translation>两列</translation>
    </message>
    <message>
        <source>Each point is a tumour, measured under a microscope by Wolberg, Street and Mangasarian. We begin with the table’s first two columns. One stump gets 14 of the 171 hollow test points wrong.</source>
        <extracomment>lesson table</extracomment>
        <translation>每个点是一个肿瘤，由沃尔伯格、斯特里特和曼加萨里安在显微镜下测量。先只用表格的前两列。一个树桩分错 14 个空心的测试点，测试点共 171 个。</translation>
    </message>
    <message>
        <source>Will 100 stumps do better on the test points?</source>
        <extracomment>lesson table</extracomment>
        <translation>100 个树桩在测试点上会更好吗？</translation>
    </message>
    <message>
        <source>All thirty</source>
        <extracomment>lesson table</extracomment>
        <translation>全部三十列</translation>
    </message>
    <message>
        <source>How many will 100 stumps get wrong?</source>
        <extracomment>lesson table</extracomment>
        <translation>100 个树桩会分错多少个？</translation>
    </message>
    <message>
        <source>About 5</source>
        <extracomment>lesson table</extracomment>
        <translation>约 5 个</translation>
    </message>
    <message>
        <source>About 15</source>
        <extracomment>lesson table</extracomment>
        <translation>约 15 个</translation>
    </message>
    <message>
        <source>About 25</source>
        <extracomment>lesson table</extracomment>
        <translation>约 25 个</translation>
    </message>
    <message>
        <source>The second stump</source>
        <extracomment>lesson table</extracomment>
        <translation>第二个树桩</translation>
    </message>
    <message>
        <source>The list ranks the features by their best split. Near the top they say much the same thing: a malignant tumour’s cells are large and dented.</source>
        <extracomment>lesson table</extracomment>
        <translation>列表按最佳切分给特征排序。排在前面的特征说的几乎是同一件事：恶性肿瘤的细胞又大又有凹陷。</translation>
    </message>
    <message>
        <source>No. The runner-up repeats 12 of the first stump’s 30 mistakes, which now hold half the weight. After reweighting, a feature that was only in place 10 has the least error, level with one other.</source>
        <extracomment>lesson table</extracomment>
        <translation>不会。第二名有 12 个错误与第一个树桩的 30 个错误重合，而后者现在占了一半的权值。重赋权之后，原先只排第 10 的特征误差最小，与另一个特征并列。</translation>
    </message>
    <message>
        <source>Will the second stump cut the runner-up?</source>
        <extracomment>lesson table</extracomment>
        <translation>第二个树桩会切分排第二的特征吗？</translation>
    </message>
    <message>
        <source>What the model uses</source>
        <extracomment>lesson table</extracomment>
        <translation>模型用到了什么</translation>
    </message>
    <message>
        <source>From weak to strong in 2D</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>二维：由弱到强</translation>
    </message>
    <message>
        <source>Straight cuts that add up to a staircase, and then to a ring</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>直线切分叠加成阶梯，再围成圆环</translation>
    </message>
    <message>
        <source>One cut is weak</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>一刀是弱的</translation>
    </message>
    <message>
        <source>The second stump gets the heavy points right, and three others wrong. The ensemble adds the stumps up, each times its vote α, and takes the sign.</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>第二个树桩把权值大的点分对，却分错了另外三个。集成模型把各树桩乘以系数 α 后相加，再取符号。</translation>
    </message>
    <message>
        <source>None. The stumps make their mistakes on different points, so at each point two outvote the third. The solid line is a boundary that no single stump can draw.</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>一个也没有。各树桩分错的点互不相同，所以在每个点上都是两个胜过第三个。实线是任何单个树桩都画不出的边界。</translation>
    </message>
    <message>
        <source>The third stump also gets three wrong. And the ensemble?</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>第三个树桩也分错三个点。集成模型呢？</translation>
    </message>
    <message>
        <source>A ring from straight cuts</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>用直线围出圆环</translation>
    </message>
    <message>
        <source>Now one class surrounds the other. The best stump shaves off one side, and gets 65 of the 200 points wrong.</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>现在一个类包围着另一个类。最优的树桩只能切掉一边，200 个点中分错 65 个。</translation>
    </message>
    <message>
        <source>How many will 100 stumps together get wrong?</source>
        <extracomment>lesson weak_to_strong</extracomment>
        <translation>100 个树桩合起来会分错几个点？</translation>
    </message>
    <message>
        <source>Similarity, gain, pruning and leaf values, on eight points</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>在八个点上计算相似度、增益、剪枝和叶结点的值</translation>
    </message>
    <message>
        <source>Gradients</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Luis Serrano’s app has 8 users, and we predict their days of use from their age. Everyone starts at 0.5. For squared loss, g is the prediction less the target, and h is 1.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>Luis Serrano 的应用有 8 位用户，我们根据年龄预测他们的使用天数。所有人都从 0.5 开始。对平方损失，g 是预测值减去目标值，h 是 1。</translation>
    </message>
    <message>
        <source>G is −28 and H is 8, so it is 98. A split gains its two sides’ similarities, less the node’s own. The best cut, at 35, gains 26.13.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>G 是 −28，H 是 8，所以是 98。划分的增益等于两侧的相似度之和减去结点自身的相似度。最佳切分点在 35，增益为 26.13。</translation>
    </message>
    <message>
        <source>With λ = 0, what is the root’s similarity, G²/(H + λ)?</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>当 λ = 0 时，根结点的相似度 G²/(H + λ) 是多少？</translation>
    </message>
    <message>
        <source>Pruning</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>The tree is first grown to its full depth. Then, from the bottom up, each split must earn its place by gaining at least γ = 1.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>先让树长到最大深度。然后自下而上检查，每个划分的增益至少要达到 γ = 1 才能保留。</translation>
    </message>
    <message>
        <source>It gains only 0.67, so its two leaves become one.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>它的增益只有 0.67，所以它的两个叶结点合为一个。</translation>
    </message>
    <message>
        <source>The leaves</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>叶结点</translation>
    </message>
    <message>
        <source>A leaf adds −G/(H + λ), times the rate 0.7. The youngest users’ leaf has G = −17.5 and H = 3.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>叶结点加上的值是 −G/(H + λ) 乘以学习率 0.7。最年轻用户所在的叶结点有 G = −17.5，H = 3。</translation>
    </message>
    <message>
        <source>Their mean residual is 5.83, and the rate takes 0.7 of it.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>他们的平均残差是 5.83，学习率取其中的 0.7。</translation>
    </message>
    <message>
        <source>What does that leaf add?</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>这个叶结点加上多少？</translation>
    </message>
    <message>
        <source>What λ does</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>λ 的作用</translation>
    </message>
    <message>
        <source>After 3 rounds the mean squared error is 0.295. So far λ has been 0.</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>3 轮之后，均方误差是 0.295。到目前为止 λ 一直是 0。</translation>
    </message>
    <message>
        <source>With λ = 1, how will the first tree’s leaves change?</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>当 λ = 1 时，第一棵树的叶结点会怎样变化？</translation>
    </message>
    <message>
        <source>They shrink</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>变小</translation>
    </message>
    <message>
        <source>They grow</source>
        <extracomment>lesson xgboost</extracomment>
        <translation>变大</translation>
    </message>
    <message>
        <source>XOR defeats stumps, and depth 2 mends it</source>
        <extracomment>lesson xor</extracomment>
        <translation>异或难倒树桩，深度 2 即可解决</translation>
    </message>
    <message>
        <source>What a sum of stumps cannot draw</source>
        <extracomment>lesson xor</extracomment>
        <translation>树桩之和画不出什么</translation>
    </message>
    <message>
        <source>Four points</source>
        <extracomment>lesson xor</extracomment>
        <translation>四个点</translation>
    </message>
    <message>
        <source>Every cut leaves one point of each class on each side, so every stump has error 1/2. That is no better than a guess, and training stops before it starts.</source>
        <extracomment>lesson xor</extracomment>
        <translation>无论怎么切，每一侧都是两类各一个点，所以每个树桩的分类误差率都是 1/2。这不比随机猜测好，训练还没开始就停止了。</translation>
    </message>
    <message>
        <source>They still get 39 wrong, and have only learned accidents of the sample. A sum of stumps is g(x₁) + h(x₂), so the effect of one feature can never depend on the other.</source>
        <extracomment>lesson xor</extracomment>
        <translation>它们仍然分错 39 个，学到的只是样本中的偶然现象。树桩之和的形式是 g(x₁) + h(x₂)，一个特征的作用永远不能依赖于另一个。</translation>
    </message>
    <message>
        <source>Will 200 stumps find the four squares?</source>
        <extracomment>lesson xor</extracomment>
        <translation>200 个树桩会找出这四个方块吗？</translation>
    </message>
    <message>
        <source>Two questions in a row</source>
        <extracomment>lesson xor</extracomment>
        <translation>连问两个问题</translation>
    </message>
    <message>
        <source>A tree of depth 2 asks a second question that depends on the answer to the first, so it can single out a square.</source>
        <extracomment>lesson xor</extracomment>
        <translation>深度为 2 的树会根据第一个问题的答案再问第二个，所以能单独划出一个方块。</translation>
    </message>
    <message>
        <source>Yes, by round 6. It takes more than one, because a tree is grown greedily and no first cut looks good by itself. Depth sets how many features can act together.</source>
        <extracomment>lesson xor</extracomment>
        <translation>会，第 6 轮就做到了。之所以不止一轮，是因为树是贪心生长的，而首次切分单独看都不好。深度决定了多少个特征可以共同起作用。</translation>
    </message>
    <message>
        <source>Will boosting these trees get every point right?</source>
        <extracomment>lesson xor</extracomment>
        <translation>以这样的树为弱分类器，会把所有点分对吗？</translation>
    </message>
</context>
</TS>
