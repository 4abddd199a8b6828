def Remplir(G,l,c):
    for i in range(l):
        t=[int(x) for x in input("ligne ").split()]
        G.append(t)
def Voisins(G,l,c,i,j):
    s=0
    for a in range(i-1,i+2):
        for b in range(j-1,j+2):
            if a in range(l) and b in range(c):
                s+=G[a][b]
    return s
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if G[i][j]==1 and (v==2 or v==3):
                N[i][j]=1
            else:
                N[i][j]=0
def Afficher(G,l,c):
    for r in G:
        s=""
        for x in r:
            s+="X" if x==1 else "O"
        print(s)
l=c=0
while not 3<=l<=10:
    l=int(input("l "))
while not 3<=c<=10:
    c=int(input("c "))
G=[]
Remplir(G,l,c)
g=int(input("g "))
for k in range(g):
    N=[[0]*c for i in range(l)]
    Generation(G,l,c,N)
    G=N
Afficher(G,l,c)
print("Vivantes :",sum(sum(r) for r in G))
