from numpy import array
G=array([[0]*10]*11)
N=array([[0]*10]*11)
def Remplir(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            v=int(input("G["+str(i)+","+str(j)+"] ? "))
            while v>1 or v<0:
                v=int(input("G["+str(i)+","+str(j)+"] ? "))
            G[i,j]=v
def Voisins(G,l,c,i,j):
    nv=0
    for p in range(i-1,i+2):
        for q in range(j-1,j+2):
            if 1<=p<=l and 1<=q<=c and (p!=i or q!=j):
                nv=nv+G[p,q]
    return nv
def Generation(G,l,c,N):
    for i in range(1,l+1):
        for j in range(1,c+1):
            nv=Voisins(G,l,c,i,j)
            if nv==3: N[i,j]=1
            elif nv==2: N[i,j]=G[i,j]
            else: N[i,j]=0
def Afficher(G,l,c):
    for i in range(1,l+1):
        for j in range(1,c+1):
            if G[i,j]==1: print("#",end="")
            else: print(".",end="")
        print()
def Copier(A,B):
    for i in range(1,l+1):
        for j in range(1,c+1):
            B[i,j]=A[i,j]
l=c=g=0
while l<3 or l>10: l=int(input("l ? "))
while c<3 or c>10: c=int(input("c ? "))
Remplir(G,l,c)
while g<1 or g>10: g=int(input("g ? "))
for k in range(1,g+1):
    Generation(G,l,c,N)
    Copier(N,G)
Afficher(G,l,c)
print("Vivantes :",G.sum())
