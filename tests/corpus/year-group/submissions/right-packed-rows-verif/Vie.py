from numpy import array
def verif(ch):
    i=0
    while i<len(ch) and ch[i] in ["0","1"]:
        i=i+1
    return i==len(ch)
def remplir(G,l,c):
    for i in range(l):
        ch=input("ligne "+str(i)+" (ex: 010) : ")
        while not(len(ch)==c and verif(ch)):
            ch=input("ligne "+str(i)+" (ex: 010) : ")
        for j in range(c):
            G[i][j]=int(ch[j])
def etat(G,l,c,i,j):
    if i<0 or j<0 or i>=l or j>=c:
        return 0
    return G[i][j]
def voisins(G,l,c,i,j):
    s=etat(G,l,c,i,j-1)+etat(G,l,c,i,j+1)
    for k in range(j-1,j+2):
        s=s+etat(G,l,c,i-1,k)+etat(G,l,c,i+1,k)
    return s
def copier(A,B,l,c):
    for i in range(l):
        for j in range(c):
            A[i][j]=B[i][j]
def generation(G,l,c,N):
    for i in range(l):
        for j in range(c):
            v=voisins(G,l,c,i,j)
            N[i][j]=int(v==3 or v==2 and G[i][j]==1)
    copier(G,N,l,c)
def afficher(G,l,c):
    for i in range(l):
        r=""
        for j in range(c):
            r=r+".#"[G[i][j]]
        print(r)
l=0
while l not in range(3,11):
    l=int(input("l="))
c=0
while c not in range(3,11):
    c=int(input("c="))
G=array([[int]*c]*l)
N=array([[int]*c]*l)
remplir(G,l,c)
g=0
while g not in range(1,11):
    g=int(input("g="))
for i in range(g):
    generation(G,l,c,N)
afficher(G,l,c)
n=0
for i in range(l):
    for j in range(c):
        n+=G[i][j]
print("vivantes :",n)
