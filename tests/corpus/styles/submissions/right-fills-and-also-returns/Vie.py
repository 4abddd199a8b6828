from numpy import array
min=3
max=10
def remplir(g,L,C):
    for i in range(L):
        for j in range(C):
            while True:
                ch=input("donner g["+str(i)+","+str(j)+"] ")
                if len(ch)==1 and "0"<=ch<="1":
                    break
            g[i,j]=int(ch)
    return g
def dedans(x,n):
    return 0<=x<=n-1
def voisins(g,L,C,i,j):
    sum=0
    for a in range(-1,2):
        for b in range(-1,2):
            if (a or b) and dedans(i+a,L) and dedans(j+b,C):
                sum=sum+g[i+a,j+b]
    return sum
def survit(e,v):
    if e==1:
        return v==2 or v==3
    return v==3
def generation(g,L,C,n):
    for i in range(L):
        for j in range(C):
            n[i,j]=int(survit(g[i,j],voisins(g,L,C,i,j)))
    return n
def afficher(g,L,C):
    for i in range(L):
        str=""
        for j in range(C):
            if g[i,j]!=0:
                str=str+"#"
            else:
                str=str+"."
        print(str)
def compte(g,k):
    if k<0:
        return 0
    return g[k//C,k%C]+compte(g,k-1)
L=C=nb=0
while not min<=L<=max:
    L=int(input("donner L "))
while not min<=C<=max:
    C=int(input("donner C "))
g=remplir(array([[int]*C]*L),L,C)
while not 1<=nb<=max:
    nb=int(input("donner nb "))
for i in range(nb):
    g=generation(g,L,C,array([[int]*C]*L))
afficher(g,L,C)
print("vivantes  :",compte(g,L*C-1))
