def Remplir(G,l,c):
    while len(G)<l:
        r=[int(x) for x in input().split()]
        if len(r)==c and all(x in (0,1) for x in r):
            G.append(r)
def Voisins(G,l,c,i,j):
    t=0
    for r in G[max(0,i-1):i+2]:
        t+=sum(r[max(0,j-1):j+2])
    return t-G[i][j]
def Generation(G,l,c,N):
    for i in range(l):
        N.append([])
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            N[-1].append(1 if v==3 else G[i][j] if v==2 else 0)
def Afficher(G,l,c):
    for r in G:
        print(*[".#"[x] for x in r],sep="")
while 1:
    l,c=map(int,input().split())
    if 2<l<11 and 2<c<11: break
G=[];N=[]
Remplir(G,l,c)
while 1:
    g=int(input())
    if 0<g<11: break
for _ in range(g):
    Generation(G,l,c,N)
    G=N[:]
    N.clear()
Afficher(G,l,c)
print("Vivantes :",sum(r.count(1) for r in G))
