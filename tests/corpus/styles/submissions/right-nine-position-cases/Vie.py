import numpy as np
def Remplir(G,l,c):
    for i in range(l):
        for j in range(c):
            x=float(input("cell? "))
            while x!=1.0 and x!=0.0:
                x=float(input("wrong! cell? "))
            G[i,j]=x
def Voisins(G,l,c,i,j):
    if i==0 and j==0:
        v=G[0,1]+G[1,0]+G[1,1]
    elif i==0 and j==c-1:
        v=G[0,j-1]+G[1,j-1]+G[1,j]
    elif i==l-1 and j==0:
        v=G[i-1,0]+G[i-1,1]+G[i,1]
    elif i==l-1 and j==c-1:
        v=G[i-1,j]+G[i-1,j-1]+G[i,j-1]
    elif i==0:
        v=G[0,j-1]+G[0,j+1]+G[1,j-1]+G[1,j]+G[1,j+1]
    elif i==l-1:
        v=G[i,j-1]+G[i,j+1]+G[i-1,j-1]+G[i-1,j]+G[i-1,j+1]
    elif j==0:
        v=G[i-1,0]+G[i+1,0]+G[i-1,1]+G[i,1]+G[i+1,1]
    elif j==c-1:
        v=G[i-1,j]+G[i+1,j]+G[i-1,j-1]+G[i,j-1]+G[i+1,j-1]
    else:
        v=(G[i-1,j-1]+G[i-1,j]+G[i-1,j+1]+G[i,j-1]
+G[i,j+1]+G[i+1,j-1]+G[i+1,j]+G[i+1,j+1])
    return v
def Generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=Voisins(G,l,c,i,j)
            if G[i,j]==0 and v!=3: N[i,j]=0
            elif v<2: N[i,j]=0
            elif v>3: N[i,j]=0
            else: N[i,j]=1
def Afficher(G,l,c):
    for i in range(l):
        for j in range(c):
            if G[i,j]>0: print(end="#")
            else: print(end=".")
        print(end="\n")
def ask(t,lo):
    x=float(input(t))
    while x<lo or x>10 or x!=int(x):
        x=float(input("wrong! "+t))
    return int(x)
l=ask("rows? ",3)
c=ask("columns? ",3)
G=np.empty((20,20))
N=np.empty((20,20))
Remplir(G,l,c)
g=ask("steps? ",1)
for s in range(g):
    Generation(G,l,c,N)
    G[:l,:c]=N[:l,:c]
Afficher(G,l,c)
print("Vivantes : %d"%G[:l,:c].sum())
